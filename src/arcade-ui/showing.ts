import { signal as createSignal, type Signal } from '@preact/signals';
import type { Command } from '../arcade/controls.ts';
import { type ArcadeEvent, type ArcadeState, HZ } from '../arcade/game.ts';
import type { Play } from '../core/index.ts';
import { clamp } from '../math/index.ts';
import { Pacer } from '../stage/index.ts';
import { Rewinder } from '../ui/index.ts';
import type { Gauge } from './look.ts';
import { Scene } from './scene.ts';
import type { Venue } from './venue.ts';

export type ArcadePlay = Play<
  string,
  { readonly mode: string },
  ArcadeState<unknown>,
  Command,
  ArcadeEvent
>;

/** Who moves a play on: the player, a bot, or its own log. */
export interface Driver {
  readonly isSilent?: boolean;
  /** Before each frame. Says whether time may run. */
  onFrame(seconds: number): boolean;
  /** Before each tick. */
  onTick?(): void;
  /** Whether there is no tick left to run, short of an outcome. */
  isSpent?(): boolean;
}

/** A play on the stage: its clock, its picture, and its effects and sounds. */
export class Showing {
  readonly play: ArcadePlay;
  readonly scene: Scene;
  readonly rewinder: Rewinder<Command>;
  readonly gauges: Signal<readonly Gauge[]>;
  readonly #venue: Venue;
  readonly #driver: Driver;
  readonly #pacer = new Pacer(HZ);
  #jumps = 0;

  constructor(venue: Venue, play: ArcadePlay, driver: Driver, signal: AbortSignal) {
    this.#venue = venue;
    this.#driver = driver;
    this.play = play;
    this.scene = new Scene(venue, signal);
    this.rewinder = new Rewinder(play.match);
    this.gauges = createSignal(venue.look.gauges(play.match.state.world));

    signal.addEventListener(
      'abort',
      play.match.listen((event) => this.#hear(event)),
    );
    venue.stage.onFrame((seconds) => {
      try {
        this.#frame(Math.min(seconds, 0.25));
      } catch (error) {
        venue.fail(error);
      }
    }, signal);
  }

  step(): void {
    if (this.#driver.isSpent?.()) return;
    this.scene.glide.remember();
    this.#driver.onTick?.();
    this.play.match.advance();
  }

  #frame(seconds: number): void {
    const { scene, rewinder } = this;
    const { match } = this.play;
    const { look } = this.#venue;
    const isPaused = rewinder.isPaused.value;
    const runs = this.#driver.onFrame(seconds) && !isPaused;
    for (let due = runs ? this.#pacer.ticksFor(seconds) : 0; due > 0 && !match.outcome; due--)
      this.step();
    rewinder.sync();
    if (this.#jumps !== rewinder.jumps.value) scene.forget();
    this.#jumps = rewinder.jumps.value;

    const fraction = runs && !match.outcome ? this.#pacer.fraction : 1;
    const { world } = match.state;
    scene.glide.begin(fraction);
    scene.time = Math.max(0, match.tick - 1 + fraction) / HZ;
    scene.render(isPaused ? 0 : seconds, () => look.draw(scene, world));
    const gauges = look.gauges(world);
    if (JSON.stringify(gauges) !== JSON.stringify(this.gauges.peek())) this.gauges.value = gauges;
  }

  #hear({ type, at, value = 0 }: ArcadeEvent): void {
    const { x, y, width, height } = this.scene.view;
    const place = at ?? { x: x + width / 2, y: y + height / 2 };
    if (!this.#driver.isSilent)
      this.#venue.sound(type, clamp((place.x - x) / width - 0.5, -0.5, 0.5));
    this.#venue.look.on?.[type]?.(
      this.scene,
      { type, at: place, value },
      this.play.match.state.world,
    );
  }
}
