import { type Signal, signal } from '@preact/signals';
import { verdict } from 'gridwright/core';
import type { TacticsPlay } from '../game.ts';
import { Battle } from '../rules/battle.ts';
import type { Command } from '../rules/commands.ts';
import type { Event } from '../rules/events.ts';
import { PLAYER } from '../rules/level.ts';
import type { State, Unit } from '../rules/state.ts';
import type { Marks } from './marks.ts';
import type { Palette } from './palette.ts';
import { TurnKeeper } from './turn-keeper.ts';
import type { Venue } from './venue.ts';
import { Voices } from './voices.ts';
import type { Words } from './words.ts';
import { World } from './world/world.ts';

type Keeper = Pick<TurnKeeper, 'think' | 'step' | 'noteRewind'>;

/** Who runs a battle: a campaign, a replay, or nobody. */
export interface Director {
  readonly play: TacticsPlay;
  readonly music: string;
  readonly palette: Palette;
  /** Gives the commands in place of the computer. */
  readonly keeper?: Keeper;
  /** Whether the story or a dialog of the director's holds the battle still. */
  isHolding(): boolean;
  /** Called once each command has been shown. */
  settle(): void;
  rewind(commands: number): void;
  save(): void;
}

const FAST = 3;

/** Keeps the screen in step with a match: it shows each command in turn, and only then lets the next come. */
export class Playback {
  readonly world: World;
  readonly voices: Voices;
  /** The battle as the screen has it: it lags while a command is shown, and may be the past. */
  readonly shown: Signal<Battle>;
  readonly isBusy = signal(true);
  readonly isFast = signal(false);
  /** The rest of the computer's turn is played without being shown. */
  readonly isSkipping = signal(false);
  readonly banner = signal<{ readonly side: number; readonly round: number } | undefined>(
    undefined,
  );
  /** The unit whose action is being shown, as far as that has come. */
  readonly lead = signal<Unit | undefined>(undefined);
  /** What has just happened, for a screen reader. */
  readonly news = signal<readonly Event[]>([]);
  /** While a menu or the history is open. */
  isPaused = false;
  /** Hears that the screen has caught up with the match. */
  onSettled: () => void = () => {};
  readonly #venue: Venue;
  readonly #director: Director;
  readonly #words: () => Words;
  readonly #keeper: Keeper;
  readonly #lifetime: AbortSignal;
  #unshown: Event[] = [];
  #settled: number | undefined;

  constructor(venue: Venue, director: Director, words: () => Words, lifetime: AbortSignal) {
    const { play, palette } = director;
    this.#venue = venue;
    this.#director = director;
    this.#words = words;
    this.#lifetime = lifetime;
    this.#keeper = director.keeper ?? new TurnKeeper(play, venue.opponent, venue.fail);
    this.shown = signal(this.#snapshot());
    this.world = new World(venue, this.shown.value, palette, lifetime);
    this.voices = new Voices(venue.contents.lore);
    lifetime.addEventListener(
      'abort',
      play.match.listen((event) => this.#unshown.push(event)),
    );
    this.#announceTurn();
  }

  submit(command: Command): void {
    this.#director.play.match.submit(command);
    this.#director.save();
    this.isBusy.value = true;
  }

  toggleSpeed(): void {
    this.isFast.value = !this.isFast.value;
  }

  /** Takes the match and the screen back to when so many commands had been given. */
  rewind(commands: number, { isQuiet = false } = {}): void {
    this.#director.rewind(commands);
    this.#keeper.noteRewind();
    this.#director.save();
    this.show();
    if (isQuiet) return;
    this.#venue.sound('rewind');
    this.#announceTurn();
  }

  /** Goes straight to a state: the match's own, unless another is given. */
  show(state?: State): void {
    this.#unshown = [];
    this.#settled = undefined;
    this.voices.hush();
    this.shown.value = this.#snapshot(state);
    this.world.show(this.shown.value, { isCut: true });
  }

  advance(seconds: number, marks: () => Marks): void {
    this.#goOn();
    this.world.advance(seconds, marks(), this.isPaused ? 0 : this.isFast.value ? FAST : 1);
    this.#followLead();
    this.voices.advance(seconds);
  }

  /** Takes the battle on by one step, once the last has been shown. */
  #goOn(): void {
    const { match } = this.#director.play;
    if (this.isPaused || this.#lifetime.aborted) return;
    // Skipping goes at the pace of the worker's answers, not of the frames.
    this.#keeper.think(() => this.isSkipping.value && this.#goOn());
    if (this.isSkipping.value) this.#skip();
    if (this.world.isBusy) return;

    if (this.#unshown.length > 0) this.#perform();
    else if (this.#settled !== match.revision) this.#settle();
    else if (!this.#director.isHolding() && this.#keeper.step()) {
      this.#director.save();
      this.isBusy.value = true;
      this.#goOn();
    }
  }

  #followLead(): void {
    const actor = this.world.lead;
    const old = this.lead.peek();
    if (actor?.id === old?.id && actor?.health === old?.health && actor?.level === old?.level)
      return;
    const unit = this.shown.peek().state.units.find(({ id }) => id === actor?.id);
    this.lead.value = unit && actor && { ...unit, health: actor.health, level: actor.level };
  }

  #skip(): void {
    const { match } = this.#director.play;
    const isOver = match.toMove === PLAYER || match.outcome !== undefined;
    if (this.#unshown.length > 0) this.news.value = [...this.news.value, ...this.#unshown];
    if (isOver || this.world.isBusy || this.#unshown.length > 0) this.show();
    if (!isOver) return;
    this.isSkipping.value = false;
    this.#announceTurn();
  }

  #perform(): void {
    const events = this.#unshown;
    this.#unshown = [];
    this.isBusy.value = true;
    this.news.value = events;
    this.world.perform(events, this.#snapshot(), {
      words: this.#words,
      sound: this.#venue.sound,
      say: (unit, occasion) => this.voices.say(unit, occasion),
      turnBegan: () => this.#announceTurn(),
    });
  }

  #settle(): void {
    const { play, music, settle } = this.#director;
    const { match } = play;
    this.#settled = match.revision;
    settle();
    // The story may have brought units on, and then they are shown first.
    if (this.#unshown.length === 0) {
      this.shown.value = this.#snapshot();
      this.isBusy.value = false;
      if (match.outcome) this.#venue.tune(verdict(match.outcome) === 'won' ? 'victory' : 'defeat');
      else this.#venue.tune(music, true);
      this.onSettled();
    }
    this.#goOn();
  }

  #announceTurn(): void {
    const { outcome, state } = this.#director.play.match;
    const { side, round, units } = state;
    if (outcome) return;
    this.banner.value = { side, round };
    this.#venue.sound(side === PLAYER ? 'turn-player' : 'turn-enemy');
    if (side === PLAYER && round > 1) this.world.reveal(units.find((unit) => unit.side === PLAYER));
  }

  /** The match changes its state in place, so what is to lag behind it needs a copy. */
  #snapshot(state = this.#director.play.match.state): Battle {
    return new Battle(this.#director.play.level.data, structuredClone(state));
  }
}
