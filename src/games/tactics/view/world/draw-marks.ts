import type { Cell } from 'gridwright/grid';
import { contains, widen } from 'gridwright/math';
import type { Picture } from 'gridwright/stage';
import type { Marks } from '../marks.ts';
import { FOOT, type Frame } from './frame.ts';

const SIDES = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/** What the player is shown of ranges, ways and aims. */
export function drawMarks(frame: Frame, marks: Marks): void {
  const { art, flat, standing, above, battle, clock } = frame;
  const { paintings } = art;
  const near = widen(frame.view, 1);
  const cellsOf = (indices: Iterable<number> = []) =>
    [...indices].map((index) => battle.cellAt(index)).filter(({ x, y }) => contains(near, x, y));
  const lay = (picture: Picture, cells: readonly Cell[], alpha = 1) => {
    for (const { x, y } of cells) flat.draw(picture, x + 0.5, y + 0.5, { alpha });
  };

  const danger = cellsOf(marks.danger);
  for (const cell of danger) {
    lay(paintings.danger, [cell], marks.presentDanger?.has(battle.indexOf(cell)) ? 1 : 0.55);
  }
  const alpha = marks.isFaint ? 0.5 : 0.9 + 0.1 * Math.sin(3 * clock);
  lay(paintings.move, cellsOf(marks.moves), alpha);
  lay(paintings.strike, cellsOf(marks.strikes), alpha);
  lay(paintings.heal, cellsOf(marks.heals), alpha);
  for (const { x, y } of danger) {
    for (const [side, [dx, dy]] of SIDES.entries()) {
      const beside = { x: x + dx, y: y + dy };
      if (battle.contains(beside) && marks.danger?.has(battle.indexOf(beside))) continue;
      flat.draw(paintings.dangerEdge, x + 0.5, y + 0.5, { rotation: (side * Math.PI) / 2 });
    }
  }

  const { objective } = battle.level;
  if (objective.type === 'seize') {
    const [x, y] = objective.at;
    lay(paintings.goal, [{ x, y }], 0.75 + 0.25 * Math.sin(2.5 * clock));
    standing.draw(art.still('banner'), x + 0.3, y + FOOT - 0.2);
  }
  drawPath(frame, marks.path ?? []);

  const pulse = 1 + 0.035 * Math.sin(6 * clock);
  const { cursor, target, selected } = marks;
  if (selected) flat.draw(paintings.cursor, selected.x + 0.5, selected.y + 0.5, { tint: 0xffd84a });
  if (cursor) above.draw(paintings.cursor, cursor.x + 0.5, cursor.y + 0.5, { scale: pulse });
  if (target)
    above.draw(paintings.cursor, target.x + 0.5, target.y + 0.5, {
      scale: 1.08 * pulse,
      tint: 0xff8a6a,
    });
}

function drawPath({ art, flat }: Frame, path: readonly Cell[]): void {
  const towards = (from: Cell, to: Cell) => ({
    rotation: Math.atan2(to.y - from.y, to.x - from.x),
  });
  for (const { shaft, head } of art.paintings.arrow) {
    for (const [index, cell] of path.entries()) {
      const [before, after] = [path[index - 1], path[index + 1]];
      const [x, y] = [cell.x + 0.5, cell.y + 0.5];
      if (after) flat.draw(shaft, x, y, towards(cell, after));
      if (before && after) flat.draw(shaft, x, y, towards(cell, before));
      if (before && !after) flat.draw(head, x, y, towards(before, cell));
    }
  }
}
