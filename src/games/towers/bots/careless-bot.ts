import { type Cell, flowField } from 'gridwright/grid';
import { type Random, randomBelow, randomPick, seedRandom } from 'gridwright/math';
import { Battle } from '../rules/battle.ts';
import type { Command } from '../rules/commands.ts';
import { type Level, type Mode, TICKS_PER_SECOND } from '../rules/level.ts';
import { firstStages } from '../rules/stages.ts';
import { castleTiles, isGrass, walkingGrid } from '../rules/terrain.ts';
import { waysThrough } from '../rules/ways.ts';
import type { TowersBot } from './steward.ts';
import { footprintOf, Tally } from './tally.ts';

const TICKS_BETWEEN_LOOKS = 2 * TICKS_PER_SECOND;
/** Any tile this near the first way looks good enough, whatever the tower's range. */
const NEAR_ENOUGH = 3;
/** With this many towers it skips half its looks, and with more, more. */
const FEELS_SAFE = 3;

/**
 * A weak beginner. Now and then it looks at one tile near the way, and builds any tower there or
 * upgrades the one that it finds. The more it has built the less often it looks, and it casts nothing.
 */
export const carelessBot: TowersBot = {
  name: 'careless',
  join({ data: level, seed, refuse }) {
    let sites: Cell[] | undefined;
    return {
      choose(state, player) {
        if (state.tick % TICKS_BETWEEN_LOOKS !== 0) return undefined;
        const random = seedRandom(seed, state.tick);
        if (randomBelow(random, FEELS_SAFE + state.towers.length) >= FEELS_SAFE) return undefined;
        sites ??= sitesNearWay(level, state.mode);
        if (sites.length === 0) return undefined;
        const command = fancyAt(randomPick(random, sites), Battle.of(level, state), random);
        return command && !refuse(state, player, command) ? command : undefined;
      },
    };
  },
};

function fancyAt({ x, y }: Cell, battle: Battle, random: Random): Command | undefined {
  const { towers } = battle.level;
  const standing = battle.towerAt(x, y);
  if (standing) {
    const { upgrades } = towers[standing.kind];
    if (upgrades.length === 0) return undefined;
    return { type: 'upgrade', at: [x, y], to: randomPick(random, upgrades) };
  }
  const kinds = firstStages(towers);
  if (kinds.length === 0) return undefined;
  return { type: 'build', at: [x, y], tower: randomPick(random, kinds).name };
}

function sitesNearWay({ map }: Level, mode: Mode): Cell[] {
  const grid = walkingGrid(map, mode);
  const near = new Tally(grid);
  const ways = waysThrough(flowField(grid, castleTiles(map)), map);
  for (const step of ways.flat()) near.addAround(step, footprintOf(NEAR_ENOUGH));
  return near.cells().filter(({ x, y }) => isGrass(map, mode, x, y));
}
