import { type Box, overlaps } from 'gridwright/math';
import type { Camera } from 'gridwright/stage';
import type { MenuSide } from 'gridwright/ui';
import type { Battle } from '../rules/battle.ts';
import type { Unit } from '../rules/state.ts';
import type { Menu } from './commander.ts';
import { remOf, screenBoxOf } from './framing.ts';

/** The tiles that a menu is about, on the screen. */
export function anchorOf(camera: Camera, { at, orders }: Menu): Box {
  const aimed = orders.flatMap((order) =>
    'aim' in order ? [order.aim.target, order.aim.from] : [],
  );
  return screenBoxOf(camera, [at, ...aimed]);
}

/** On a phone a forecast fits beside a fight only if that is near an edge, so the camera takes it there. */
export function makeRoomFor(camera: Camera, menu: Menu): void {
  const { width, height } = camera.screen;
  const rem = remOf(camera.screen);
  if (Math.min(width, height) > 30 * rem || !menu.orders.some(({ kind }) => kind === 'attack'))
    return;
  const anchor = anchorOf(camera, menu);
  const shortfall = (start: number, length: number, screen: number, needed: number) => {
    const [before, after] = [needed - start, needed - (screen - start - length)];
    return Math.min(before, after) <= 0 ? 0 : before < after ? -before : after;
  };
  const rows = menu.orders.length - 1;
  if (width > height) camera.panBy(shortfall(anchor.x, anchor.width, width, 28.75 * rem), 0);
  else camera.panBy(0, shortfall(anchor.y, anchor.height, height, (14 + 3.3 * rows) * rem));
}

/** The sides of an anchor, first those where a menu would hide the fewest units. Its own counts twice. */
export function clearestSides(
  camera: Camera,
  battle: Battle,
  own: Unit,
  anchor: Box,
  { rows, hasForecast }: { readonly rows: number; readonly hasForecast: boolean },
): MenuSide[] {
  // Roughly as the style sheet has it.
  const rem = remOf(camera.screen);
  const width = (hasForecast ? 18.5 : 15) * rem;
  const height = (3.5 + 3.1 * rows + (hasForecast ? 8.5 : 0)) * rem;
  const [x, y] = [anchor.x + (anchor.width - width) / 2, anchor.y + (anchor.height - height) / 2];
  const corners: readonly [MenuSide, number, number][] = [
    ['right', anchor.x + anchor.width + 1, y],
    ['left', anchor.x - width - 1, y],
    ['bottom', x, anchor.y + anchor.height + 1],
    ['top', x, anchor.y - height - 1],
  ];
  const boxes = [own, ...battle.state.units].map((unit) => screenBoxOf(camera, [unit]));
  return corners
    .map(([side, x, y]) => ({
      side,
      hidden: boxes.filter((box) => overlaps(box, { x, y, width, height })).length,
    }))
    .sort((a, b) => a.hidden - b.hidden)
    .map(({ side }) => side);
}
