import type { Cell } from 'gridwright/grid';
import { type Box, contains } from 'gridwright/math';
import type { MenuSide } from 'gridwright/ui';
import type { Battle } from '../../rules/battle.ts';
import { waysThrough } from '../../rules/ways.ts';

/** Roughly what a menu covers on each side of its tile, in tiles. */
const COVERED: Readonly<Record<MenuSide, Box>> = {
  right: { x: 1, y: -3, width: 8, height: 7 },
  left: { x: -8, y: -3, width: 8, height: 7 },
  bottom: { x: -4, y: 1, width: 9, height: 7 },
  top: { x: -4, y: -7, width: 9, height: 7 },
};

/** A menu above or below has to hide this much less, as it looks less at home there. */
const RELUCTANCE = 1;

/** The sides of a tile, first the one where a menu hides least of the way that it is about. */
export function menuSides(battle: Battle, tile: Cell): MenuSide[] {
  const way = waysThrough(battle.fieldWithTower(tile.x, tile.y), battle.level.map).flat();
  const hiddenOn = (side: MenuSide) =>
    way.reduce(
      (sum, { x, y }) => {
        const [dx, dy] = [x - tile.x, y - tile.y];
        return contains(COVERED[side], dx, dy) ? sum + 1 / Math.hypot(dx, dy) : sum;
      },
      side === 'top' || side === 'bottom' ? RELUCTANCE : 0,
    );
  return (Object.keys(COVERED) as MenuSide[]).sort((a, b) => hiddenOn(a) - hiddenOn(b));
}
