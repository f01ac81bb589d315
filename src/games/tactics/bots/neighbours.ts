import { type Cell, manhattan } from 'gridwright/grid';
import { MOST } from '../rules/level.ts';
import type { Unit } from '../rules/state.ts';

const BLOCK = 8;
const BLOCKS_ACROSS = MOST.side / BLOCK;

/** Units by where they stand, so that a great army costs no more to ask about than a small one. */
export class Neighbours {
  readonly #blocks = new Map<number, Unit[]>();

  constructor(units: readonly Unit[]) {
    for (const unit of units) {
      const key = blockOf(unit.y) * BLOCKS_ACROSS + blockOf(unit.x);
      const block = this.#blocks.get(key);
      if (block) block.push(unit);
      else this.#blocks.set(key, [unit]);
    }
  }

  within(centre: Cell, distance: number): Unit[] {
    const found: Unit[] = [];
    for (let y = blockOf(centre.y - distance); y <= blockOf(centre.y + distance); y++) {
      for (let x = blockOf(centre.x - distance); x <= blockOf(centre.x + distance); x++) {
        for (const unit of this.#blocks.get(y * BLOCKS_ACROSS + x) ?? []) {
          if (manhattan(unit, centre) <= distance) found.push(unit);
        }
      }
    }
    return found.sort((a, b) => a.id - b.id);
  }
}

function blockOf(coordinate: number): number {
  return Math.max(0, Math.min(BLOCKS_ACROSS - 1, Math.floor(coordinate / BLOCK)));
}
