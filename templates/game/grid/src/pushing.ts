import type { Cell } from 'gridwright/grid';

export type Rows = readonly string[];

export interface Standing {
  readonly hero: Cell;
  readonly crates: readonly Cell[];
}

export const WAYS = { left: [-1, 0], up: [0, -1], down: [0, 1], right: [1, 0] };
export type Way = keyof typeof WAYS;

export const isAt = (cell: Cell) => (other: Cell) => other.x === cell.x && other.y === cell.y;

export function cellsOf(rows: Rows, mark: string): Cell[] {
  return rows.flatMap((row, y) => [...row].flatMap((tile, x) => (tile === mark ? { x, y } : [])));
}

/** How things stand after a step, unless a wall or a second crate is in the way. */
export function stepped(rows: Rows, { hero, crates }: Standing, way: Way): Standing | undefined {
  const [dx, dy] = WAYS[way];
  const [next, beyond] = [1, 2].map((far) => ({ x: hero.x + far * dx, y: hero.y + far * dy }));
  const isWall = ({ x, y }: Cell) => (rows[y]?.[x] ?? '#') === '#';
  if (isWall(next)) return undefined;
  if (!crates.some(isAt(next))) return { hero: next, crates };
  if (isWall(beyond) || crates.some(isAt(beyond))) return undefined;
  return { hero: next, crates: crates.map((crate) => (isAt(next)(crate) ? beyond : crate)) };
}

export function isSolved(rows: Rows, { crates }: Standing): boolean {
  return crates.every(({ x, y }) => rows[y][x] === 'o');
}
