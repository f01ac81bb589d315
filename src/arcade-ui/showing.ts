import { signal as createSignal, type Signal } from '@preact/signals';
import type { ArcadeEvent, Situation } from '../arcade/index.ts';
import type { Command } from '../arcade/internal.ts';
import { type ArcadePlay, HZ, situationOf } from '../arcade/internal.ts';
import { clamp } from '../math/index.ts';
import { Pacer } from '../stage/index.ts';
import { Rewinder } from '../ui/index.ts';
import type { Gauge } from './look.ts';
import { Scene } from './scene.ts';
import type { Venue } from './venue.ts';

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
  /** The rules or the look have thrown, perhaps in the middle of a tick. */
  isBroken = false;

  constructor(venue: Venue, play: ArcadePlay, driver: Driver, signal: AbortSignal) {
    this.#venue = venue;
    this.#driver = driver;
    this.play = play;
    this.scene = new Scene(venue, signal);
    this.rewinder = new Rewinder(play.match);
    this.gauges = createSignal(venue.look.gauges(play.match.state.world, this.situation));

    signal.addEventListener(
      'abort',
      play.match.listen((event) => this.#hear(event)),
    );
    signal.addEventListener('abort', () => venue.look.clock?.(this.situation, false));
    venue.stage.onFrame((seconds) => {
      try {
        this.#frame(Math.min(seconds, 0.25));
      } catch (error) {
        this.isBroken = true;
        venue.fail(error);
      }
    }, signal);
  }

  get situation(): Situation {
    return situationOf(this.play.level.data, this.play.match.state);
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
    const mayRun = this.#driver.onFrame(seconds);
    const runs = mayRun && !isPaused;
    scene.isHeld = !mayRun && !match.outcome && !this.#driver.isSilent && !this.#driver.isSpent;
    const goal = look.clock?.(this.situation, runs && !match.outcome && !this.#driver.isSilent);
    const behind =
      goal === undefined ? seconds : Math.max(0, goal - (match.tick + this.#pacer.fraction) / HZ);
    for (let due = runs ? this.#pacer.ticksFor(behind) : 0; due > 0 && !match.outcome; due--)
      this.step();
    rewinder.sync();
    if (this.#jumps !== rewinder.jumps.value) scene.forget();
    this.#jumps = rewinder.jumps.value;

    const fraction = runs && !match.outcome ? this.#pacer.fraction : 1;
    const { world } = match.state;
    scene.glide.begin(fraction);
    scene.time = Math.max(0, match.tick - 1 + fraction) / HZ;
    scene.render(isPaused ? 0 : seconds, () => look.draw(scene, world, this.situation));
    const gauges = look.gauges(world, this.situation);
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
