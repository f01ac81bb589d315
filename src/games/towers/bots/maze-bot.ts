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

const plans = new WeakMap<Level, MazePlan>();

/** Plans one long maze for the gold that a level brings, and builds it where the fighting is first. */
export const mazeBot = steward('maze', (level, seed) => {
  const brick = firstStages(level.towers)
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
  const plan = planFor(level, brick);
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

/** The plan depends on the level alone, so all its battles share it. */
function planFor(level: Level, brick: TowerKind): MazePlan {
  let plan = plans.get(level);
  if (!plan) {
    const { rows } = level.map;
    const gold = level.gold + SHARE_OF_BOUNTIES * bountiesOf(level);
    const count = Math.min(MOST_TOWERS, Math.floor(gold / Math.max(1, brick.cost)));
    const moves = Math.min(MOST_MOVES, TILES_SEARCHED / (rows.length * rows[0].length));
    plan = planMaze(level.map, count, moves);
    plans.set(level, plan);
  }
  return plan;
}

function bountiesOf({ waves, units }: Level): number {
  const bounties = new Map(units.map(({ name, bounty }) => [name, bounty]));
  return waves.flat().reduce((sum, { unit, count }) => sum + count * (bounties.get(unit) ?? 0), 0);
}
