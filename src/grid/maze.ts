import { type Random, randomBelow, randomFraction, shuffle } from '../math/index.ts';
import type { Cell, Size } from './cell.ts';
import { Grid } from './grid.ts';

/** How `growMaze` shapes its passages. */
export interface MazeOptions {
  /** How often it grows from the newest room, which makes long passages, and not from any. The default is a half. */
  readonly winding?: number;
  /** The share of the inner walls that are then opened, which makes loops. The default is a tenth. */
  readonly loops?: number;
}

const STEPS = [
  [2, 0],
  [0, 2],
  [-2, 0],
  [0, -2],
];

/**
 * A maze in which every room can be reached. The rooms are the cells whose x and y are both odd, so
 * the grid has twice as many cells each way as `rooms`, and one more.
 */
export function growMaze(
  rooms: Size,
  random: Random,
  { winding = 0.5, loops = 0.1 }: MazeOptions = {},
): Grid {
  const grid = Grid.from(2 * rooms.width + 1, 2 * rooms.height + 1, () => false);
  const isInside = ({ x, y }: Cell) => x > 0 && y > 0 && x < grid.width - 1 && y < grid.height - 1;
  const growing = [
    { x: 2 * randomBelow(random, rooms.width) + 1, y: 2 * randomBelow(random, rooms.height) + 1 },
  ];
  grid.setOpen(growing[0].x, growing[0].y, true);

  while (growing.length > 0) {
    const at =
      randomFraction(random) < winding ? growing.length - 1 : randomBelow(random, growing.length);
    const { x, y } = growing[at];
    const fresh = STEPS.map(([dx, dy]) => ({ x: x + dx, y: y + dy })).filter(
      (room) => isInside(room) && !grid.isOpen(room.x, room.y),
    );
    if (fresh.length === 0) {
      growing.splice(at, 1);
      continue;
    }
    const next = fresh[randomBelow(random, fresh.length)];
    grid.setOpen((x + next.x) / 2, (y + next.y) / 2, true);
    grid.setOpen(next.x, next.y, true);
    growing.push(next);
  }

  const walls: Cell[] = [];
  for (let y = 1; y < grid.height - 1; y++) {
    for (let x = 1 + (y % 2); x < grid.width - 1; x += 2)
      if (!grid.isOpen(x, y)) walls.push({ x, y });
  }
  for (const { x, y } of shuffle(random, walls).slice(0, Math.round(loops * walls.length)))
    grid.setOpen(x, y, true);
  return grid;
}
