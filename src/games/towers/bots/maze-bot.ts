import type { Battle } from '../rules/battle.ts';
import type { TowerKind } from '../rules/kinds.ts';
import type { Level } from '../rules/level.ts';
import { firstStages } from '../rules/stages.ts';
import { bestFirst, freeSites, type Market, type Offer } from './market.ts';
import { type MazePlan, planMaze } from './maze-plan.ts';
import { shopping } from './shopping.ts';
import { steward } from './steward.ts';
import { Tally } from './tally.ts';

/** The share of a level's bounties that goes into walls, beside all the gold of the start. */
const SHARE_OF_BOUNTIES = 0.2;
const MOST_TOWERS = 120;
/** Planning may search this many tiles in all, so that a huge map takes no longer. */
const TILES_SEARCHED = 30_000_000;
const MOST_MOVES = 25_000;
/** A tile of the plan counts as this fraction of the best buy, beside what its tower shoots. */
const WORTH_OF_WALL = 0.3;

const plans = new WeakMap<Level, { readonly opening: MazePlan; whole?: MazePlan }>();

/** Opens with the longest maze that its gold buys, and extends it first where the fighting is. */
export const mazeBot = steward('maze', (level, seed) => {
  // A maze of bare walls would be longer, and would kill nothing.
  const brick = firstStages(level.towers)
    .filter(({ shot }) => shot !== 'none')
    .toSorted((a, b) => a.cost - b.cost)
    .at(0);
  return shopping(seed, (market, battle) =>
    brick && battle.state.mode === 'open'
      ? offersForMaze(market, battle, brick)
      : [...market.towers(), ...market.upgrades()],
  );
});

function offersForMaze(market: Market, battle: Battle, brick: TowerKind): Offer[] {
  const { level, state, grid } = battle;
  const plan = planFor(level, brick, state.wave === 0);
  const isFree = freeSites(battle);
  const missing = plan.tiles.filter(isFree);
  const bricks = missing.map((tile) => market.tower(brick, tile));
  // Before the first wave all the gold goes into the maze, also where a tower has nothing to shoot.
  if (state.wave === 0 && bricks.length > 0) {
    return bricks.map((offer) => ({ ...offer, worth: 1 + Math.max(0, offer.worth) }));
  }

  const marks = new Tally(grid);
  for (const cell of plan.way) marks.add(cell, -1);
  for (const cell of missing) marks.add(cell, 1);
  const others = [...market.towers((site) => marks.at(site) >= 0), ...market.upgrades()];
  const bonus = WORTH_OF_WALL * brick.cost * Math.max(0, bestFirst(others).at(0)?.worth ?? 0);
  const isWall = ([x, y]: readonly number[]) => marks.at({ x, y }) > 0;
  return [...bricks, ...others].map((offer) =>
    isWall(offer.command.at)
      ? { ...offer, worth: offer.worth + bonus / Math.max(1, offer.kind.cost) }
      : offer,
  );
}

/** The opening is for the gold of the start. Plans depend on the level alone, so its battles share them. */
function planFor(level: Level, brick: TowerKind, isOpening: boolean): MazePlan {
  const { map } = level;
  const moves = Math.min(MOST_MOVES, TILES_SEARCHED / (map.rows.length * map.rows[0].length));
  const countFor = (gold: number) =>
    Math.min(MOST_TOWERS, Math.floor(gold / Math.max(1, brick.cost)));
  const known = plans.get(level) ?? { opening: planMaze(map, countFor(level.gold), moves) };
  plans.set(level, known);
  if (isOpening) return known.opening;

  if (!known.whole) {
    const { tiles } = known.opening;
    const count = countFor(level.gold + SHARE_OF_BOUNTIES * bountiesOf(level)) - tiles.length;
    const extension = planMaze(map, count, moves, tiles);
    known.whole = { tiles: [...tiles, ...extension.tiles], way: extension.way };
  }
  return known.whole;
}

function bountiesOf({ waves, units }: Level): number {
  const bounties = new Map(units.map(({ name, bounty }) => [name, bounty]));
  return waves.flat().reduce((sum, { unit, count }) => sum + count * (bounties.get(unit) ?? 0), 0);
}
