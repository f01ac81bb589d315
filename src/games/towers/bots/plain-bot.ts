import { isUpgradeDue, nextInRota, suitsRota } from './rota.ts';
import { favoured, shopping } from './shopping.ts';
import { steward } from './steward.ts';

/** How much it prefers an upgrade when one is due, and a new tower when not. */
const HABIT = 1.5;

/**
 * A sensible beginner. With the first three towers and ordinary enemies it follows a rota; with more,
 * it keeps the rota's rhythm of towers and upgrades, and picks what suits the coming waves.
 */
export const plainBot = steward('plain', (level, seed) => {
  if (suitsRota(level)) {
    return (battle) => [nextInRota(battle, seed)].filter((command) => command !== undefined);
  }
  return shopping(seed, (market, battle) => [
    ...market.towers(),
    ...favoured(market.upgrades(), isUpgradeDue(battle) ? HABIT : 1 / HABIT),
  ]);
});
