import type { Cell, FlowField } from 'gridwright/grid';
import type { LevelMap } from './level.ts';

/** For each lair, the tiles that its enemies cross, from the lair to the castle. */
export function waysThrough(field: FlowField, { lairs }: LevelMap): Cell[][] {
  return lairs.map(([x, y]) => {
    const way: Cell[] = [];
    for (let cell: Cell | undefined = { x, y }; cell; cell = field.next(cell.x, cell.y)) {
      way.push(cell);
    }
    return way;
  });
}
