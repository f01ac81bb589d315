import { type Beat, type Story, StoryPlayer } from 'gridwright/story';
import type { Direction } from '../pack/directions.ts';
import type { TacticsPack } from '../pack/read-pack.ts';
import { rulebookOf } from '../rules/rulebook.ts';
import { give, join, keyOfUnit, leave, NO_COMPANY } from './company.ts';
import {
  afterAside,
  EMPTY_LEDGER,
  passingOver,
  restartedAt,
  withAside,
  withDone,
  withScene,
} from './ledger.ts';
import type { Thread } from './record.ts';
import { cleared, without, withSaid, withSpeaker } from './setting.ts';

export type StoryPack = TacticsPack & { readonly story: Story<Direction> };

/** The directions at which the story waits: for the player to see them, or to fight. */
const WAITING: readonly Direction['verb'][] = ['chapter', 'join', 'leave', 'give', 'battle'];

/** Plays the story and carries out its directions, all but its battles. */
export class Narrator {
  /** Hears a `>>> sound`. */
  onSound: (name: string) => void = () => {};
  readonly #pack: StoryPack;
  readonly #player: StoryPlayer<Direction>;
  #rest: Omit<Thread, 'bookmark'>;

  static start(pack: StoryPack, seed: number): Narrator {
    const player = StoryPlayer.start(pack.story, seed);
    const narrator = new Narrator(pack, player, {
      company: NO_COMPANY,
      arrivals: [],
      heard: [],
      ledger: withScene(EMPTY_LEDGER, player.scene),
      setting: { backlog: [] },
    });
    narrator.#runOn();
    return narrator;
  }

  static resume(pack: StoryPack, { bookmark, ...rest }: Thread): Narrator {
    const narrator = new Narrator(pack, StoryPlayer.resume(pack.story, bookmark), rest);
    if (narrator.#player.wasRestarted) {
      const scene = bookmark.scenes.findLast((one) => pack.story.knots.includes(one));
      const ledger = restartedAt(rest.ledger, scene);
      narrator.change({
        ledger:
          narrator.#player.scene === scene ? ledger : withScene(ledger, narrator.#player.scene),
        // An aside that was cut short is due again.
        heard: bookmark.aside ? rest.heard.slice(0, -1) : rest.heard,
        setting: cleared(rest.setting),
      });
      narrator.#runOn();
    }
    return narrator;
  }

  private constructor(
    pack: StoryPack,
    player: StoryPlayer<Direction>,
    rest: Omit<Thread, 'bookmark'>,
  ) {
    this.#pack = pack;
    this.#player = player;
    this.#rest = rest;
  }

  get thread(): Thread {
    return { ...this.#rest, bookmark: this.#player.bookmark() };
  }

  get beat(): Beat<Direction> {
    return this.#player.beat;
  }

  get isAside(): boolean {
    return this.#player.isInterrupted;
  }

  /** The battle at which the story stands, unless it is speaking in it. */
  get battleCalledFor(): string | undefined {
    const { beat } = this;
    const direction = beat.kind === 'direction' && !this.isAside ? beat.direction : undefined;
    return direction?.verb === 'battle' ? direction.id : undefined;
  }

  /** An earlier thread of this battle, made fit for the story as it is now, if that has been edited since. */
  updated(earlier: Thread): Thread {
    const { bookmark, ledger } = this.thread;
    if (earlier.bookmark.fingerprint === bookmark.fingerprint || this.battleCalledFor === undefined)
      return earlier;
    return {
      ...earlier,
      ledger,
      bookmark: { ...bookmark, variables: earlier.bookmark.variables },
      heard: earlier.bookmark.aside ? earlier.heard.slice(0, -1) : earlier.heard,
    };
  }

  /** The story's variables that are true, or not 0, or not empty. */
  get flags(): string[] {
    return this.#pack.story.variables.filter((name) => this.#player.get(name));
  }

  change(part: Partial<Omit<Thread, 'bookmark'>>): void {
    this.#rest = { ...this.#rest, ...part };
  }

  tell(facts: ReadonlyMap<string, boolean | number>): void {
    for (const [name, value] of facts) this.#player.set(name, value);
  }

  /** Goes on from a line or a direction. A battle that was lost is not done with. */
  next({ isDone = true } = {}): void {
    const { beat } = this;
    if (beat.kind === 'choice' || beat.kind === 'end') return;
    if (beat.kind === 'direction' && isDone) this.#carryOut(beat.direction);
    this.#move(() => this.#player.next());
    this.#runOn();
  }

  choose(index: number): void {
    const { beat } = this;
    if (beat.kind !== 'choice') return;
    this.#move(() => this.#player.choose(index));
    this.change({
      setting: withSaid(this.#rest.setting, { text: beat.options[index], isChoice: true }),
    });
    this.#runOn();
  }

  interrupt(knot: string): void {
    this.change({ setting: cleared(this.#rest.setting), ledger: withAside(this.#rest.ledger) });
    this.#move(() => this.#player.interrupt(knot));
    this.#runOn();
  }

  #move(step: () => void): void {
    const { scene } = this.#player;
    step();
    const ledger = this.isAside ? this.#rest.ledger : afterAside(this.#rest.ledger);
    this.change({
      ledger: this.#player.scene === scene ? ledger : withScene(ledger, this.#player.scene),
    });
  }

  /** Carries out directions up to the next beat that needs the player. */
  #runOn(): void {
    for (let { beat } = this; beat.kind === 'direction'; beat = this.beat) {
      const { direction } = beat;
      const ledger = passingOver(this.#rest.ledger, direction);
      if (ledger) {
        this.change({ ledger });
        if (direction.verb === 'battle') this.#player.set('won', true);
      } else if (this.#waitsAt(direction)) return;
      else this.#carryOut(direction);
      this.#move(() => this.#player.next());
    }

    const { beat } = this;
    if (beat.kind !== 'line') return;
    const { speaker, mood, text } = beat;
    const said = withSaid(this.#rest.setting, { speaker, text });
    this.change({ setting: speaker ? withSpeaker(said, this.#pack.lore, speaker, mood) : said });
  }

  /** An aside that wanders into a knot with a battle cannot start it, as one is being fought. */
  #waitsAt({ verb }: Direction): boolean {
    return WAITING.includes(verb) && !(verb === 'battle' && this.isAside);
  }

  #carryOut(direction: Direction): void {
    this.change({ ledger: withDone(this.#rest.ledger, direction) });
    if (direction.verb === 'sound') this.onSound(direction.name);
    else this.change(this.#effectOf(direction));
  }

  #effectOf(direction: Direction): Partial<Thread> {
    const { setting, company, arrivals } = this.#rest;
    const book = rulebookOf(this.#pack.levels[0].data);
    switch (direction.verb) {
      case 'background':
        return { setting: { ...cleared(setting), background: direction.name } };
      case 'music':
        return { setting: { ...setting, music: direction.name } };
      case 'chapter':
        return { setting: { ...cleared(setting), chapter: direction.title } };
      case 'exit':
        return { setting: without(setting, direction.speaker) };
      case 'join':
        return { company: join(company, book, direction.unit, direction.level) };
      case 'leave':
        return { company: leave(company, keyOfUnit(company, direction.unit)) };
      case 'give': {
        // In a battle, what a unit carries is the rules' to say.
        const taker = this.isAside ? undefined : keyOfUnit(company, direction.to);
        return { company: give(company, book, direction.thing, taker ?? 'cart') };
      }
      case 'place':
        return { arrivals: [...arrivals, direction.arrival] };
      default:
        return {};
    }
  }
}
