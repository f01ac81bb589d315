import type { Cell } from 'gridwright/grid';
import { contains } from 'gridwright/math';
import type { TowerKind } from '../../rules/kinds.ts';
import { isInRange } from '../../rules/range.ts';
import type { Frame } from './frame.ts';

const DASH_SPACING = 0.45;
const BLIND = 0xff8a70;
/** White would only grey a dark ground. */
const DIAMOND = 0x6fe6ff;

/** What a tower on a tile reaches: a ring, or for a diamond its tiles. */
export function drawRange(
  frame: Frame,
  from: Cell,
  kind: TowerKind,
  range: number,
  tint: number,
): void {
  if (kind.shape === 'diamond') {
    tintDiamond(frame, from, range, kind.blind, tint === 0xffffff ? DIAMOND : tint);
    return;
  }
  drawRing(frame, from, range, tint);
  if (kind.blind > 0) drawRing(frame, from, kind.blind, BLIND);
}

export function drawRing(
  { art, flat, view, clock, isCalm }: Frame,
  tile: Cell,
  radius: number,
  tint: number,
): void {
  const [x, y] = [tile.x + 0.5, tile.y + 0.5];
  flat.draw(art.disc, x, y, { scale: radius, alpha: 0.16, tint });
  const dashes = Math.max(8, Math.round((2 * Math.PI * radius) / DASH_SPACING));
  const drift = isCalm ? 0 : (clock * 0.25) / radius;
  for (let dash = 0; dash < dashes; dash++) {
    const angle = drift + (2 * Math.PI * dash) / dashes;
    const [dashX, dashY] = [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
    if (contains(view, dashX, dashY))
      flat.draw(art.dash, dashX, dashY, { rotation: angle + Math.PI / 2, tint });
  }
}

function tintDiamond(
  { art, flat, view, battle }: Frame,
  from: Cell,
  range: number,
  blind: number,
  tint: number,
): void {
  const right = Math.min(battle.grid.width, view.x + view.width);
  const bottom = Math.min(battle.grid.height, view.y + view.height);
  for (let y = Math.max(0, Math.floor(view.y)); y < bottom; y++) {
    for (let x = Math.max(0, Math.floor(view.x)); x < right; x++) {
      const isWithin = (tiles: number) => isInRange('diamond', from, tiles, x, y);
      if (!isWithin(range) || (blind > 0 && isWithin(blind))) continue;
      flat.draw(art.tile, x + 0.5, y + 0.5, { tint, alpha: isWithin(range - 1) ? 0.2 : 0.38 });
    }
  }
}
