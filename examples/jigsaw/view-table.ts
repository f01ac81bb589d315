import { dragAndDrop, scatter } from 'gridwright/arcade-ui';
import { type Box, widen } from 'gridwright/math';
import type { Level, World } from './rules.ts';

export const FRAME = 16;

/** The board is above the tray in an upright window, and to its left in another. */
function divide(room: Box): { frame: Box; tray: Box } {
  const { x, y, width, height } = room;
  const side = Math.min(width, height, (height > width ? 0.6 : 0.5) * Math.max(width, height));
  const [square, taken] = [{ width: side, height: side }, side + 10];
  if (height > width) {
    const tray = { x, y: y + taken, width, height: height - taken };
    return { frame: { ...square, x: x + (width - side) / 2, y }, tray };
  }
  const tray = { x: x + taken, y, width: width - taken, height };
  return { frame: { ...square, x, y: y + (height - side) / 2 }, tray };
}

function layOut(world: World, room: Box, { time }: { time: number; level: Level }) {
  const { frame, tray } = divide(room);
  const board = widen(frame, -FRAME);
  const width = board.width / world.side;
  const gaps = world.edges.map((_, id) => ({
    ...{ id, width, height: width },
    x: board.x + ((id % world.side) + 0.5) * width,
    y: board.y + (Math.floor(id / world.side) + 0.5) * width,
  }));
  const places = scatter(world.tray.length, widen(tray, -10));
  const items = world.tray.map((id, at) => {
    // The picture is whole until the game starts.
    if (time === 0 || world.laid.includes(id)) return { ...gaps[id], isFixed: true };
    return { ...places[at], id };
  });
  return { items, targets: gaps.filter(({ id }) => !world.laid.includes(id)), gaps, board, tray };
}

export const table = dragAndDrop({
  layOut,
  nameOfItem(piece, { edges, tray }, t) {
    const [top, right, bottom, left] = edges[piece].map((edge) => t('edge', { edge }));
    return t('piece', { number: tray.indexOf(piece) + 1, top, right, bottom, left });
  },
  nameOfTarget: (gap, { side }, t) =>
    t('gap', { row: Math.floor(gap / side) + 1, column: (gap % side) + 1 }),
  refusal: ({ item, target }, _, t) => (item === target ? undefined : t('misfit')),
});
