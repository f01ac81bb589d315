import type { Game } from './game.ts';
import { hashOf } from './hash.ts';

/** Whether two levels' data are equal, be they fresh from a pack or read back from a save or a replay. */
export function haveSameFigures(game: Game, one: unknown, other: unknown): boolean {
  return hashOf(game.parseData(one)) === hashOf(game.parseData(other));
}
