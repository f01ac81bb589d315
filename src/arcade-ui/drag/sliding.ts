import { lerp } from '../../math/index.ts';
import type { Grip } from './grip.ts';
import type { DragItem } from './model.ts';

/** An item as it is to be drawn now. `lift` is 1 in the hand, and 0 at rest. */
export interface Shown extends DragItem {
  readonly angle: number;
  readonly lift: number;
}

/** An item goes half of its way in so many seconds. */
const HALF_LIFE = 0.05;
const LIFTED_SIZE = 1.08;

/** Slides each item to where it should be, whether a drop, a refusal or a rewind has moved it. */
export class Sliding {
  #shown = new Map<number, Shown>();

  /** From back to front: what is in the air comes last. */
  advance(grip: Grip, seconds: number): Shown[] {
    const { layout, held, carriedTo, isDragging } = grip;
    const share = 1 - 0.5 ** (seconds / HALF_LIFE);
    const shown = layout.items.map((item) => {
      const goal = { angle: 0, ...item, lift: 0 };
      const isHeld = item.id === held?.id;
      if (isHeld) {
        // As large as its place will be, to be compared with it.
        const size = LIFTED_SIZE * Math.max(1, (layout.targets.at(0)?.width ?? 0) / item.width);
        const [width, height] = [item.width * size, item.height * size];
        Object.assign(goal, { x: carriedTo?.x, y: carriedTo?.y, width, height, angle: 0, lift: 1 });
      }
      const before = this.#shown.get(item.id) ?? goal;
      for (const key of ['width', 'height', 'angle', 'lift'] as const)
        goal[key] = lerp(before[key], goal[key], share);
      if (isHeld && isDragging) return goal;
      return { ...goal, x: lerp(before.x, goal.x, share), y: lerp(before.y, goal.y, share) };
    });
    this.#shown = new Map(shown.map((item) => [item.id, item]));
    const heightOf = ({ lift }: Shown) => Math.round(lift * 100);
    return shown.sort((one, other) => heightOf(one) - heightOf(other));
  }
}
