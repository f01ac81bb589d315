import { signal as createSignal, type Signal } from '@preact/signals';
import { PerspectiveCamera, Vector3 } from 'three';
import { clamp, lerp, type Point, turnBetween } from '../math/index.ts';

/** Where a camera is, from the thing that it looks at. Angles are in radians. */
export interface Orbit {
  /** At 0 it looks up the map. */
  readonly yaw: number;
  /** Above the ground. */
  readonly pitch: number;
  readonly distance: number;
}

const FOLLOWING: Orbit = { yaw: 0, pitch: 0.52, distance: 520 };
/** It looks at a point so high over the ground, and so never goes under it. */
const EYE_LEVEL = 50;
const HALF_LIFE = 0.12;
/** What goes further than this in a frame has jumped, and the camera jumps with it. */
const LONGEST_STEP = 300;

/** A camera that follows a thing from the south, or, once it is free, from wherever it is put. */
export class CameraRig {
  readonly lens = new PerspectiveCamera(50, 1, 20);
  /** When it is no longer free, it swings back. */
  readonly isFree: Signal<boolean> = createSignal(false);
  #orbit = FOLLOWING;
  readonly #goal = new Vector3(0, EYE_LEVEL, 0);
  readonly #focus = this.#goal.clone();

  get orbit(): Orbit {
    return this.#orbit;
  }

  /** The heading of a thing that faces the viewer. */
  get facing(): number {
    return Math.PI / 2 - this.#orbit.yaw;
  }

  follow({ x, y }: Point): void {
    const goal = new Vector3(x, EYE_LEVEL, y);
    if (goal.distanceTo(this.#goal) > LONGEST_STEP) this.#focus.copy(goal);
    this.#goal.copy(goal);
  }

  /** Frees it, turns it by some radians, and multiplies its distance. */
  swing(across: number, up: number, further = 1): void {
    const { yaw, pitch, distance } = this.#orbit;
    this.isFree.value = true;
    this.#orbit = {
      yaw: turnBetween(0, yaw + across),
      pitch: clamp(pitch + up, 0.25, 1.5),
      distance: clamp(distance * further, 0.55 * FOLLOWING.distance, 1.8 * FOLLOWING.distance),
    };
  }

  /** The way in the world that a stick means, when up is away from the viewer. */
  steer({ x, y }: Point): Point {
    const [cos, sin] = [Math.cos(this.#orbit.yaw), Math.sin(this.#orbit.yaw)];
    return { x: x * cos + y * sin, y: y * cos - x * sin };
  }

  /** @internal Moves on by a frame, for a screen of some width to its height. */
  advance(seconds: number, aspect: number): void {
    const share = 1 - 0.5 ** (seconds / HALF_LIFE);
    const back = (part: keyof Orbit) => lerp(this.#orbit[part], FOLLOWING[part], share);
    if (!this.isFree.peek())
      this.#orbit = { yaw: back('yaw'), pitch: back('pitch'), distance: back('distance') };
    const { yaw, pitch, distance } = this.#orbit;
    this.#focus.lerp(this.#goal, share);
    this.lens.position.setFromSphericalCoords(distance, Math.PI / 2 - pitch, yaw).add(this.#focus);
    this.lens.lookAt(this.#focus);
    // An upright screen sees more above and below, so that it need not see much less to the sides.
    Object.assign(this.lens, { aspect, fov: clamp(44 / aspect, 52, 80) });
  }
}
