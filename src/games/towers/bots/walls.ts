import type { Cell } from 'gridwright/grid';
import type { Draft } from './draft.ts';

/** Towers that touch at their corners make a wall too, as no enemy cuts a corner. */
const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
] as const;

/**
 * The straight walls of at most `most` tiles that are worth trying through a tile: from one obstacle
 * to the next, or from either as far as they can go while leaving a gap.
 */
export function wallsThrough(draft: Draft, through: Cell, most: number): Cell[][] {
  const walls = [[through]];
  for (const [dx, dy] of most > 1 ? DIRECTIONS : []) {
    const before = runFrom(draft, through, -dx, -dy);
    const after = runFrom(draft, through, dx, dy);
    const line = [...before.toReversed(), through, ...after];
    if (line.length === 1) continue;
    if (line.length <= most) walls.push(line);
    const size = Math.min(most, line.length - 1);
    if (size > before.length) walls.push(line.slice(0, size));
    if (size > after.length) walls.push(line.slice(-size));
  }
  return walls;
}

function runFrom(draft: Draft, { x, y }: Cell, dx: number, dy: number): Cell[] {
  const run: Cell[] = [];
  for (let step = 1; draft.isFree({ x: x + step * dx, y: y + step * dy }); step++) {
    run.push({ x: x + step * dx, y: y + step * dy });
  }
  return run;
}
