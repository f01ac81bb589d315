import { Margin, recordSave, resumeSave, startPlay, verdict } from 'gridwright/core';
import type { Beat } from 'gridwright/story';
import { type TacticsPlay, tactics } from '../game.ts';
import type { Direction } from '../pack/directions.ts';
import type { PackBattle } from '../pack/read-pack.ts';
import { type Company, returnFromBattle } from './company.ts';
import { factsOf, isDue } from './cues.ts';
import { Deployment, type Lineup } from './lineup.ts';
import { Narrator, type StoryPack } from './narrator.ts';
import { type CampaignRecord, parseRecord, type Terms, type Thread } from './record.ts';
import { cleared, type Setting } from './setting.ts';

/** In a `battle`, the story may still speak: see `isSpeaking`. */
export type Phase = 'story' | 'preparing' | 'battle' | 'ended';

interface Fight {
  readonly play: TacticsPlay;
  readonly opening: Thread;
  readonly margin: Margin<Thread>;
}

/**
 * A story with its battles, and the party that goes through them. It has no screen. The story
 * reaches the rules only through a battle's setup and its logged commands.
 */
export class Campaign {
  readonly terms: Terms;
  /** Hears a `>>> sound`. */
  onSound: (name: string) => void = () => {};
  readonly #pack: StoryPack;
  #narrator: Narrator;
  #lineup: Lineup = [];
  #fight: Fight | undefined;
  #begun = 0;
  #changes = 0;

  static start(pack: StoryPack, terms: Terms): Campaign {
    const campaign = new Campaign(pack, terms, Narrator.start(pack, terms.seed));
    campaign.#goOn();
    return campaign;
  }

  /** Throws if the record is damaged or of a newer version. */
  static resume(pack: StoryPack, input: unknown): Campaign {
    const { terms, begun, thread, lineup, battle } = parseRecord(input);
    const campaign = new Campaign(pack, terms, Narrator.resume(pack, thread));
    campaign.#begun = begun;
    campaign.#lineup = lineup;
    campaign.#fight = battle && {
      play: resumeSave(tactics, battle.save, 'save'),
      opening: battle.opening,
      margin: new Margin(battle.notes),
    };
    campaign.#goOn();
    return campaign;
  }

  private constructor(pack: StoryPack, terms: Terms, narrator: Narrator) {
    this.#pack = pack;
    this.terms = terms;
    this.#narrator = this.#heeded(narrator);
  }

  get phase(): Phase {
    if (this.#narrator.isAside || this.#calledFor !== undefined) {
      return this.#fight ? 'battle' : 'preparing';
    }
    return this.beat.kind === 'end' ? 'ended' : 'story';
  }

  /** Whether the story holds a battle still. */
  get isSpeaking(): boolean {
    return this.#narrator.isAside;
  }

  get beat(): Beat<Direction> {
    return this.#narrator.beat;
  }

  get setting(): Setting {
    return this.#narrator.thread.setting;
  }

  get company(): Company {
    return this.#narrator.thread.company;
  }

  get lineup(): Lineup {
    return this.#lineup;
  }

  /** The battle that is being prepared for or fought. */
  get battle(): PackBattle | undefined {
    const id = this.#calledFor ?? this.#fight?.play.level.id;
    return this.#pack.levels.find((level) => level.id === id);
  }

  get deployment(): Deployment | undefined {
    return this.battle && new Deployment(this.battle.data, this.#narrator.flags);
  }

  get play(): TacticsPlay | undefined {
    return this.#fight?.play;
  }

  /** Whether the story can tell a defeat from a victory, and so can go on from one. */
  get outlivesDefeat(): boolean {
    return this.#pack.story.variables.includes('won');
  }

  get revision(): number {
    return this.#changes + (this.#fight?.play.match.revision ?? 0);
  }

  /** Goes on from a line, or from a direction that was there to be seen. */
  next(): void {
    if (this.#calledFor !== undefined) return;
    this.#narrator.next();
    this.#goOn();
  }

  choose(index: number): void {
    this.#narrator.choose(index);
    this.#goOn();
  }

  /** Goes on to the next choice or battle. */
  skip(): void {
    const { phase, isSpeaking } = this;
    const isPassing = () => this.phase === phase && this.isSpeaking === isSpeaking;
    // A story may talk in a circle for ever.
    for (let left = 1000; left > 0 && isPassing() && this.beat.kind !== 'choice'; left--)
      this.next();
  }

  /** Before a battle: who goes and where, and who carries what. */
  prepare({
    lineup = this.#lineup,
    company = this.company,
  }: {
    lineup?: Lineup;
    company?: Company;
  }) {
    if (this.phase !== 'preparing') return;
    this.#lineup = lineup;
    this.#narrator.change({ company });
    this.#changes++;
  }

  /** The battle as it would begin now. */
  draft(): TacticsPlay | undefined {
    const { battle, deployment, terms } = this;
    if (!battle || !deployment) return undefined;
    const setup = {
      party: deployment.partyOf(this.#lineup, this.company),
      flags: this.#narrator.flags,
    };
    return startPlay(tactics, battle, {
      mode: terms.strength,
      seed: terms.seed + this.#begun,
      setup,
    });
  }

  begin(): void {
    const play = this.phase === 'preparing' ? this.draft() : undefined;
    if (!play) return;
    this.#begun++;
    this.#fight = { play, opening: this.#narrator.thread, margin: new Margin() };
    this.#goOn();
  }

  /** After each command of a battle: plays the scenes that have fallen due. */
  settle(): void {
    if (this.#dueCue() && !this.isSpeaking) this.#goOn();
  }

  /** Takes a battle back to when so many commands had been given, and the story with it. */
  rewind(commands: number): void {
    if (!this.#fight) return;
    const { play, margin, opening } = this.#fight;
    play.match.seek({ tick: 0, commands });
    play.match.branch();
    this.#reopen(margin.at(play.match.now.commands) ?? opening);
  }

  /** Goes back to the preparations, with all as it was. */
  retry(): void {
    const opening = this.#endFight()?.opening;
    if (opening) this.#reopen(opening);
  }

  /** After a battle's end: the party comes back, and the story reads the outcome and goes on. */
  conclude(): void {
    const outcome = verdict(this.#fight?.play.match.outcome);
    const fight = outcome === 'open' || this.isSpeaking ? undefined : this.#endFight();
    if (!fight) return;
    const { level, match } = fight.play;
    const isWon = outcome === 'won';
    let company = isWon ? this.company : fight.opening.company;
    for (const unit of isWon ? [...match.state.units, ...match.state.fallen] : []) {
      const key = this.#lineup[unit.id]?.key;
      if (key !== undefined) company = returnFromBattle(company, key, unit, this.terms.isClassic);
    }
    this.#lineup = [];
    this.#narrator.change({ company, heard: [], arrivals: [], setting: cleared(this.setting) });
    this.#narrator.tell(factsOf(level.data, match.state, isWon));
    this.#narrator.next({ isDone: isWon });
    this.#goOn();
  }

  /** Nothing once the story has ended. */
  record(): CampaignRecord | undefined {
    if (this.phase === 'ended') return undefined;
    const fight = this.#fight;
    return {
      version: 1,
      terms: this.terms,
      begun: this.#begun,
      thread: this.#narrator.thread,
      lineup: this.#lineup,
      battle: fight && {
        save: recordSave(fight.play),
        opening: fight.opening,
        notes: fight.margin.notes,
      },
    };
  }

  /** The battle at which the story stands, unless it is speaking in it. */
  get #calledFor(): string | undefined {
    const { beat, isAside } = this.#narrator;
    const isBattle = !isAside && beat.kind === 'direction' && beat.direction.verb === 'battle';
    return isBattle && 'id' in beat.direction ? beat.direction.id : undefined;
  }

  #heeded(narrator: Narrator): Narrator {
    narrator.onSound = (name) => this.onSound(name);
    return narrator;
  }

  #reopen(thread: Thread): void {
    this.#narrator = this.#heeded(Narrator.resume(this.#pack, thread));
    this.#goOn();
  }

  #endFight(): Fight | undefined {
    const fight = this.#fight;
    this.#changes = this.revision;
    this.#fight = undefined;
    return fight;
  }

  /** After each change: does all that needs no player. */
  #goOn(): void {
    this.#changes++;
    const id = this.#calledFor;
    // An edited story may have come to another battle than the one that was saved.
    if (id !== undefined && id !== this.#fight?.play.level.id) this.#endFight();
    if (this.phase === 'preparing') this.#muster();
    if (this.#fight) this.#playCues(this.#fight);
  }

  #muster(): void {
    const { deployment } = this;
    if (!deployment) return;
    const company = deployment.fillOut(this.company);
    const isKept = company === this.company && this.#lineup.length > 0;
    this.#narrator.change({ company });
    if (!isKept || !deployment.allows(this.#lineup, company))
      this.#lineup = deployment.usualLineup(company);
  }

  #playCues({ play: { level, match }, margin }: Fight): void {
    const narrator = this.#narrator;
    for (;;) {
      margin.write(match.now.commands, narrator.thread);
      const { arrivals, heard } = narrator.thread;
      const cue = this.#dueCue();
      if (arrivals.length > 0) {
        narrator.change({ arrivals: arrivals.slice(1) });
        // A saved battle plays by the kinds that it began with.
        const isKnown = level.data.units.some(({ name }) => name === arrivals[0].unit);
        if (isKnown) match.submit({ type: 'arrive', ...arrivals[0] });
      } else if (cue && this.#calledFor !== undefined) {
        narrator.change({ heard: [...heard, JSON.stringify(cue)] });
        narrator.tell(factsOf(level.data, match.state, verdict(match.outcome) === 'won'));
        narrator.interrupt(cue.knot);
      } else return;
    }
  }

  #dueCue() {
    const match = this.#fight?.play.match;
    const { heard } = this.#narrator.thread;
    return (
      match &&
      this.battle?.cues.find(
        (cue) =>
          isDue(cue, match.state, match.outcome !== undefined) &&
          !heard.includes(JSON.stringify(cue)),
      )
    );
  }
}
