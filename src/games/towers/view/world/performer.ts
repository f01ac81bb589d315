import { effect } from '@preact/signals';
import type { Point } from 'gridwright/math';
import type { Figure } from '../figure.ts';
import type { Land } from '../land/index.ts';
import { walkPose } from '../poses.ts';
import type { Venue } from '../venue.ts';
import type { Frame } from './frame.ts';

const STEPS_A_SECOND = 1.05;
/** It turns round after this many steps. */
const STEPS_A_TURN = 4;

/** The figure that dances at the castle, in a pack that has one. */
export class Performer {
  readonly #castle: (Point & { readonly scale: number }) | undefined;
  readonly #offset: Point;
  #figure: Figure | undefined;

  constructor({ troupe: { singer }, studio, look }: Venue, land: Land, signal: AbortSignal) {
    this.#castle = land.landmarks.find(({ picture }) => picture === 'castle');
    this.#offset = look.performerAt;
    const stop = effect(() => {
      const name = singer.value;
      this.#figure = undefined;
      if (name === undefined) return;
      void studio.dancer(name).then((figure) => {
        if (singer.peek() === name) this.#figure = figure;
      });
    });
    signal.addEventListener('abort', stop);
  }

  /** It is drawn above all that stands, as the castle's own picture would hide it. */
  draw({ above, time, isCalm }: Frame): void {
    if (!this.#castle || !this.#figure) return;
    const { x, y, scale } = this.#castle;
    const steps = isCalm ? 0 : time * STEPS_A_SECOND;
    const { picture, flip } = this.#figure.show({
      pose: walkPose(steps),
      action: 'walk',
      seconds: isCalm ? 0 : time,
      isLeft: Math.floor(steps / STEPS_A_TURN) % 2 === 1,
    });
    above.draw(picture, x + this.#offset.x * scale, y + this.#offset.y * scale, { flip });
  }
}
