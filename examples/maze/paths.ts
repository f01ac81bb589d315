import { derived } from 'gridwright/core';
import { type Cell, Grid } from 'gridwright/grid';
import type { Point } from 'gridwright/math';

/** From the middle of a room to that of the next. A room and a wall are a cell each. */
export const ROOM = 72;
export const CELL = ROOM / 2;
export const WAYS = {
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
};
export type Way = keyof typeof WAYS;
export const EVERY_WAY = Object.keys(WAYS) as Way[];

/** The maze as the world keeps it: rows of `#` for a hedge and `.` for a path. */
export type Plan = readonly string[];

export function planOf(grid: Grid): Plan {
  const row = (y: number) =>
    Array.from({ length: grid.width }, (_, x) => (grid.isOpen(x, y) ? '.' : '#'));
  return Array.from({ length: grid.height }, (_, y) => row(y).join(''));
}

export const gridOf = derived((plan: Plan) =>
  Grid.from(plan[0].length, plan.length, (x, y) => plan[y][x] === '.'),
);

export const placeOf = ({ x, y }: Cell): Point => ({ x: x * CELL, y: y * CELL });

/** The cell of the nearest room. */
export const roomOf = ({ x, y }: Point): Cell => ({
  x: 2 * Math.floor(x / ROOM) + 1,
  y: 2 * Math.floor(y / ROOM) + 1,
});

export const isMidRoom = ({ x, y }: Point) => x % ROOM === CELL && y % ROOM === CELL;

export const isOpen = (plan: Plan, { x, y }: Cell, way: Way) =>
  plan[y + WAYS[way].y][x + WAYS[way].x] === '.';

/** 1 along a way, -1 against it and 0 across, times the length. */
export const along = (way: Way, { x, y }: Point) => WAYS[way].x * x + WAYS[way].y * y;

export const wayTo = (from: Point, to: Point) =>
  EVERY_WAY.find((way) => along(way, to) > along(way, from));
