import { signal as createSignal, type Signal } from '@preact/signals';
import { type ArcadePlay, commandFor, scoreOf } from '../arcade/internal.ts';
import { verdict } from '../core/index.ts';
import { Actions } from '../stage/index.ts';
import { keepSaved, savingOf, type UnderWaySlot } from '../storage/index.ts';
import { Hands, type Wish } from './hands.ts';
import { Showing } from './showing.ts';
import type { Venue } from './venue.ts';

/** While it is `waiting`, the game stands still until the player works a control. */
export type Phase = 'cutscene' | 'waiting' | 'playing' | 'over';
export type Overlay = 'menu' | 'settings' | 'share' | 'ending' | 'elsewhere';

const REWIND_SECONDS = 5;
/** The last moment is seen, and a press that was meant for the game lands on no button. */
const ENDING_SECONDS = 1.2;

/** A player at a game: the controls, the pauses, the saving and the best score. */
export class Sitting {
  readonly phase: Signal<Phase> = createSignal('waiting');
  readonly overlay: Signal<Overlay | undefined> = createSignal(undefined);
  readonly showing: Showing;
  readonly hands: Hands;
  /** Whether the score is the best yet. One that needed rewinding is not kept. */
  isRecord = false;
  readonly #venue: Venue;
  readonly #save: () => void;
  readonly #cutscene = new Actions();
  #sinceEnd = 0;
  #hasWaited = false;

  constructor(venue: Venue, play: ArcadePlay, slot: UnderWaySlot, signal: AbortSignal) {
    const { match } = play;
    this.#venue = venue;
    this.hands = new Hands(venue, (wish) => this.wish(wish), signal);
    const driver = {
      onFrame: (seconds: number) => this.#onFrame(seconds),
      onTick: () => this.#steer(),
    };
    this.showing = new Showing(venue, play, driver, signal);

    const opening =
      match.tick === 0
        ? venue.look.opening?.(this.showing.scene, match.state.world, this.showing.situation)
        : undefined;
    if (opening) {
      this.#cutscene.add(opening);
      this.phase.value = 'cutscene';
    }
    const { showing } = this;
    let sound = match.revision;
    const saving = {
      ...savingOf(play),
      // Half a tick must not take the place of the last good save.
      revision() {
        if (!showing.isBroken) sound = match.revision;
        return sound;
      },
      keepScore: () => this.#keepScore(),
    };
    this.#save = keepSaved(saving, slot, signal, () => this.open('elsewhere'));
    const wait = () => this.#wait();
    document.addEventListener('visibilitychange', wait, { signal });
    window.addEventListener('blur', wait, { signal });
    venue.tune('theme', true);
  }

  open(overlay: Overlay | undefined): void {
    this.#wait();
    this.overlay.value = overlay;
  }

  wish(wish: Wish): void {
    if (this.phase.value === 'cutscene') this.#cutscene.skip();
    else if (wish === 'pause') this.open(this.phase.value === 'over' ? 'ending' : 'menu');
    else this.#rewind();
  }

  #rewind(): void {
    const { rewinder } = this.showing;
    if (this.phase.value === 'over') this.#venue.tune('theme', true);
    rewinder.goBy(-REWIND_SECONDS);
    rewinder.isPaused.value = false;
    this.hands.forget();
    this.phase.value = 'waiting';
    this.overlay.value = undefined;
  }

  #wait(): void {
    if (this.phase.value === 'playing') this.phase.value = 'waiting';
  }

  #onFrame(seconds: number): boolean {
    const { phase, hands } = this;
    if (this.overlay.value) return false;
    if (phase.value === 'cutscene') {
      this.#cutscene.advance(seconds);
      hands.forget();
      if (!this.#cutscene.isBusy) phase.value = 'waiting';
    } else if (phase.value === 'over') {
      const isDue = this.#sinceEnd < ENDING_SECONDS && this.#sinceEnd + seconds >= ENDING_SECONDS;
      this.#sinceEnd += seconds;
      if (isDue) this.open('ending');
    } else if (this.showing.play.match.outcome) this.#finish();
    else if (phase.value === 'waiting' && hands.isWorked()) {
      phase.value = 'playing';
      this.#hasWaited = true;
    }
    return phase.value === 'playing';
  }

  #steer(): void {
    const { match } = this.showing.play;
    // Whoever lets time run from an earlier moment plays on from there.
    match.branch();
    // The state may hold a button that has been let go and pressed again since its last tick.
    for (const one of this.#venue.bound) {
      if (match.state.input[one.name] === true && (this.#hasWaited || this.hands.isTapped(one)))
        match.submit({ [one.name]: false });
    }
    this.#hasWaited = false;
    const { game, look } = this.#venue;
    const held = this.hands.read();
    const command = commandFor(game.controls, match.state.input, look.steer?.(held) ?? held);
    if (command) match.submit(command);
  }

  #finish(): void {
    const { match } = this.showing.play;
    this.phase.value = 'over';
    this.#sinceEnd = 0;
    this.#save();
    this.#venue.tune(verdict(match.outcome) === 'won' || this.isRecord ? 'victory' : 'defeat');
  }

  #keepScore(): Promise<boolean> | undefined {
    const { progress } = this.#venue;
    const { level, mode, match } = this.showing.play;
    const score = scoreOf(this.showing.play);
    this.isRecord = !match.rewound && score > (progress.best(level.id, mode) ?? 0);
    return this.isRecord ? progress.record(level.id, mode, score) : undefined;
  }
}
