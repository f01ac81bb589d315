// Slow, plain versions of the rules, written apart from the algorithms that they check.
import type { Cell, Grid } from './index.ts';

/** In the order that breaks ties. */
const STEPS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
  [1, -1],
  [1, 1],
  [-1, 1],
  [-1, -1],
];

export function canStep(grid: Grid, from: Cell, to: Cell): boolean {
  return (
    Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y)) === 1 &&
    grid.isOpen(from.x, from.y) &&
    grid.isOpen(to.x, to.y) &&
    grid.isOpen(from.x, to.y) &&
    grid.isOpen(to.x, from.y)
  );
}

export interface StepCosts {
  readonly straight: number;
  readonly diagonal: number;
}

export function stepsFrom(grid: Grid, from: Cell, { straight, diagonal }: StepCosts) {
  return STEPS.map(([x, y]) => ({
    cell: { x: from.x + x, y: from.y + y },
    cost: x !== 0 && y !== 0 ? diagonal : straight,
  })).filter(({ cell }) => canStep(grid, from, cell));
}

/** The length of a walk at 1 and √2 a step, or `NaN` unless it goes legally from start to goal. */
export function walkedLength(grid: Grid, cells: readonly Cell[], start: Cell, goal: Cell): number {
  const isAt = (cell: Cell | undefined, { x, y }: Cell) => cell?.x === x && cell.y === y;
  if (!isAt(cells[0], start) || !isAt(cells.at(-1), goal)) return Number.NaN;
  return cells.slice(1).reduce((length, to, index) => {
    const from = cells[index];
    return canStep(grid, from, to) ? length + Math.hypot(to.x - from.x, to.y - from.y) : Number.NaN;
  }, 0);
}

/** Dijkstra's algorithm over all eight neighbours, and the tie rule applied afterwards. */
export function plainField(grid: Grid, goals: readonly Cell[], costs: StepCosts) {
  const settled = new Map<number, number>();
  const distance = ({ x, y }: Cell) => settled.get(y * grid.width + x) ?? Infinity;

  const queue = goals.filter(({ x, y }) => grid.isOpen(x, y)).map((cell) => ({ cell, cost: 0 }));
  for (let nearest = queue.pop(); nearest; nearest = queue.pop()) {
    if (distance(nearest.cell) !== Infinity) continue;
    settled.set(nearest.cell.y * grid.width + nearest.cell.x, nearest.cost);
    for (const { cell, cost } of stepsFrom(grid, nearest.cell, costs)) {
      if (distance(cell) === Infinity) queue.push({ cell, cost: nearest.cost + cost });
    }
    queue.sort((a, b) => b.cost - a.cost);
  }

  const next = (from: Cell) =>
    distance(from) === Infinity
      ? undefined
      : stepsFrom(grid, from, costs).find(
          ({ cell, cost }) => distance(cell) + cost === distance(from),
        )?.cell;
  return { distance, next };
}
