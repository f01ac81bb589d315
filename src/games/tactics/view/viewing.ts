import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Cell } from 'gridwright/grid';
import { Controls } from './controls.ts';
import { frameBattle } from './framing.ts';
import type { Action } from './keymap.ts';
import { type Director, Playback } from './playback.ts';
import type { Venue } from './venue.ts';
import type { Words } from './words.ts';

/** The field is seen, and the first banner read, before anybody moves. */
const OPENING_SECONDS = 1.3;

/** A battle that is being watched. It gives the replay's commands, in place of both sides. */
export class Viewing {
  readonly playback: Playback;
  readonly controls: Controls;
  /** The action under way is shown to its end, and the next one waits. */
  readonly isPaused = signal(false);
  readonly showsMenu = signal(false);
  readonly isOver = signal(false);
  /** How much of it has been shown. */
  readonly share: ReadonlySignal<number>;
  readonly #given = signal(0);
  #stepsOwed = 0;
  #seconds = 0;

  constructor(
    venue: Venue,
    staging: Pick<Director, 'play' | 'music' | 'palette'>,
    words: () => Words,
    lifetime: AbortSignal,
  ) {
    const { level, match } = staging.play;
    const idle = () => {};
    const director: Director = {
      ...staging,
      keeper: { think: idle, noteRewind: idle, step: () => this.#isDue() && this.#give(staging) },
      isHolding: () => false,
      ...{ settle: idle, rewind: idle, save: idle },
    };
    this.share = computed(() => this.#given.value / Math.max(1, match.end.commands));
    this.playback = new Playback(venue, director, words, lifetime);
    this.playback.onSettled = () => {
      if (match.now.commands < match.end.commands) return;
      this.isOver.value = true;
      this.showsMenu.value = true;
    };

    const wishes = {
      isDeaf: () => this.showsMenu.value,
      tap: idle,
      back: (isEscape: boolean) => isEscape && this.openMenu(),
      press: (action: Action) => this.#press(action),
      reveal: (cell: Cell | undefined) => this.playback.world.reveal(cell),
    };
    const start = match.state.units.at(0) ?? { x: 0, y: 0 };
    this.controls = new Controls(venue, level.data.map, start, wishes, lifetime);
    frameBattle(venue.stage.camera, this.playback.shown.value, false);
    venue.stage.onFrame((seconds) => {
      // A slow first frame shows nothing, so it hardly counts.
      this.#seconds += Math.min(seconds, 0.25);
      this.playback.isPaused = this.showsMenu.value;
      this.controls.steer(seconds);
      this.playback.advance(seconds, () => ({}));
    }, lifetime);
  }

  togglePause(): void {
    this.#stepsOwed = 0;
    this.isPaused.value = !this.isPaused.value;
  }

  /** Shows one more action, and pauses. */
  step(): void {
    this.isPaused.value = true;
    this.#stepsOwed++;
  }

  openMenu(): void {
    this.showsMenu.value = true;
  }

  #isDue(): boolean {
    return this.isPaused.value ? this.#stepsOwed > 0 : this.#seconds >= OPENING_SECONDS;
  }

  #give({ play: { match } }: Pick<Director, 'play'>): boolean {
    if (!match.redo()) return false;
    this.#stepsOwed = Math.max(0, this.#stepsOwed - 1);
    this.#given.value = match.now.commands;
    return true;
  }

  #press(action: Action): void {
    if (action === 'speed') this.playback.toggleSpeed();
    else if (action === 'pause') this.togglePause();
    else if (action === 'step') this.step();
  }
}
