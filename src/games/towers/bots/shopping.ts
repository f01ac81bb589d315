import { seedRandom } from 'gridwright/math';
import type { Battle } from '../rules/battle.ts';
import type { Command } from '../rules/commands.ts';
import { bestFirst, Market, type Offer } from './market.ts';
import { wantedRallies } from './rallying.ts';
import type { Wishes } from './steward.ts';
import { oldestBossWave } from './threats.ts';

/** How many offers are kept, in case enemies stand on the sites of the best. */
const KEPT = 12;

/** Wishes for the worthiest of some offers, and for soldiers to stand in the enemies' way. */
export function shopping(
  seed: number,
  offersIn: (market: Market, battle: Battle) => readonly Offer[],
): Wishes {
  let known: { readonly key: string; readonly wishes: Command[] } | undefined;
  return (battle) => {
    const { wave, towers } = battle.state;
    // The key holds all that the wishes depend on, so remembering them changes no choice.
    let key = `${wave} ${oldestBossWave(battle)}`;
    for (const { x, y, kind } of towers) key += ` ${x},${y},${kind}`;
    if (known?.key !== key) {
      const market = new Market(battle, seedRandom(seed, wave, towers.length));
      const offers = bestFirst(offersIn(market, battle).filter(({ worth }) => worth > 0));
      known = { key, wishes: offers.slice(0, KEPT).map(({ command }) => command) };
    }
    return [...wantedRallies(battle), ...known.wishes];
  };
}

/** The same offers, seen as worth a factor more. */
export function favoured(offers: readonly Offer[], factor: number): Offer[] {
  return offers.map((offer) => ({ ...offer, worth: offer.worth * factor }));
}
