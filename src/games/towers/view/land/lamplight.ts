import { cellsIn, Luck } from 'gridwright/land';
import { type Box, widen } from 'gridwright/math';
import { TILE } from '../../rules/level.ts';
import { glow } from './glow.ts';
import type { Land } from './land.ts';

const MOST_REACH = 3.4;

/** Whether a concert ground has a light mast here. A stand of pines has only a few, along its front. */
export function hasMast(land: Land, x: number, y: number): boolean {
  const isPine = (dx: number, dy: number) => land.at(x + dx, y + dy) === TILE.pine;
  return isPine(0, 0) && !isPine(0, 1) && (x % 3 === 0 || !(isPine(-1, 0) || isPine(1, 0)));
}

/** The pools of light under a concert's masts, trees and stage. */
export function paintLamplight(context: CanvasRenderingContext2D, land: Land, area: Box): void {
  for (const [x, y] of cellsIn(widen(area, MOST_REACH + 1))) {
    const tile = land.at(x, y);
    // Each lamp of a cluster is dimmer, or together they would drown the floor.
    const alone = land.isOpen(x - 1, y) && land.isOpen(x + 1, y);
    if (hasMast(land, x, y)) {
      const light = new Luck('lamp', x, y).pick(['#3df0ff', '#ff4fd8']);
      glow(context, light, alone ? '34' : '20', x + 0.5, y + 1.2, MOST_REACH);
    } else if (tile === TILE.tree && land.isOpen(x, y + 1)) {
      glow(context, '#ffc070', alone ? '30' : '14', x + 0.5, y + 0.8, 1.7);
    } else if (tile === TILE.castle && land.at(x, y + 1) !== TILE.castle) {
      glow(context, '#ff4fd8', '16', x + 0.5, y + 1, MOST_REACH);
    }
  }
}
