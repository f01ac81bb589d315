import { Container } from 'pixi.js';
import type { MapPlan } from '../arcade/index.ts';
import { InputError } from '../core/index.ts';
import type { ShownGround } from '../stage/index.ts';
import type { Venue } from './venue.ts';

/** The two layers of a scene that hold a map, for as long as each frame asks for it. */
export class MapLayers {
  readonly below = new Container();
  readonly above = new Container();
  readonly #venue: Venue;
  #shown: { plan: MapPlan; ground: ShownGround; life: AbortController } | undefined;
  #isAsked = false;

  constructor(venue: Venue, signal: AbortSignal) {
    this.#venue = venue;
    signal.addEventListener('abort', () => this.#clear());
  }

  draw(plan: MapPlan, seconds: number): void {
    this.#isAsked = true;
    if (this.#shown?.plan !== plan) this.#show(plan);
    this.#shown?.ground.animate(seconds);
  }

  /** Ends the frame. */
  finish(): void {
    if (!this.#isAsked) this.#clear();
    this.#isAsked = false;
  }

  #show(plan: MapPlan): void {
    const { showMap, stage } = this.#venue;
    if (!showMap) throw InputError.at(plan, 'the pack has no Tiled maps to draw');
    this.#clear();
    const life = new AbortController();
    const ground = showMap(plan, stage.camera, life.signal);
    this.below.addChild(ground.below);
    this.above.addChild(ground.above);
    this.#shown = { plan, ground, life };
  }

  #clear(): void {
    this.#shown?.life.abort();
    this.#shown = undefined;
  }
}
