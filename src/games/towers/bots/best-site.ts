import type { Cell } from 'gridwright/grid';
import { type Random, randomBetween } from 'gridwright/math';
import type { Battle } from '../rules/battle.ts';
import type { Tile } from '../rules/level.ts';
import { refuseSite } from '../rules/placement.ts';
import { waysThrough } from '../rules/ways.ts';
import { footprintOf, Tally } from './tally.ts';

/** How far from the way a site may be: two tiles, even diagonally, which reaches across a road. */
const BESIDE = 2.9;
/** Each trial searches a whole field, so only the best sites on the way get one. */
const MOST_TRIALS = 16;
/** A tile more of way is worth as much as this many tiles covered. */
const WORTH_OF_DETOUR = 2;

interface Site extends Cell {
  readonly score: number;
}

/** The free tile beside the way where a tower covers the most of it, or lengthens it most. */
export function bestSite(battle: Battle, range: number, random: Random): Tile | undefined {
  const { level, state, grid } = battle;
  const guarded = new Tally(grid);
  for (const tower of state.towers)
    guarded.addAround(tower, footprintOf(level.towers[tower.kind].range));

  const ways = waysThrough(battle.field, level.map);
  const guards = ways.map((way) => guarded.along(way));
  // A way counts for less the better it is guarded already, so that no lair is left out.
  const needs = guards.map((guard) => 1 / (1 + guard));
  const wanted = new Tally(grid);
  for (const [lair, way] of ways.entries()) for (const cell of way) wanted.add(cell, needs[lair]);

  /** A tower on the way moves it, so what it would cover is only known by trying. */
  function tryOut(site: Cell): number {
    return waysThrough(battle.fieldWithTower(site.x, site.y), level.map).reduce(
      (sum, way, lair) => {
        const detour = way.length - ways[lair].length;
        // A detour is no gain if it leads the enemies out of the other towers' range.
        const slip = Math.max(0, guards[lair] - guarded.along(way));
        return sum + needs[lair] * (covered(site, range, way) + WORTH_OF_DETOUR * detour - slip);
      },
      0,
    );
  }

  const scored = ({ x, y }: Cell, score: number) => ({
    x,
    y,
    score: score * randomBetween(random, 0.9, 1.1),
  });
  const footprint = footprintOf(range);
  const sites = freeTilesBeside(battle, ways).map((cell) =>
    scored(cell, wanted.around(cell, footprint)),
  );
  const isOnWay = (site: Cell) => wanted.at(site) > 0;
  const tried = sites
    .filter(isOnWay)
    .sort(byScore)
    .slice(0, MOST_TRIALS)
    .map((site) => scored(site, tryOut(site)));

  const best = [...sites.filter((site) => !isOnWay(site)), ...tried].sort(byScore).at(0);
  return best && [best.x, best.y];
}

function covered(site: Cell, range: number, way: readonly Cell[]): number {
  let count = 0;
  for (const { x, y } of way) {
    if ((x - site.x) * (x - site.x) + (y - site.y) * (y - site.y) <= range * range) count++;
  }
  return count;
}

function freeTilesBeside(battle: Battle, ways: Cell[][]): Cell[] {
  const beside = new Tally(battle.grid);
  for (const way of ways) for (const step of way) beside.addAround(step, footprintOf(BESIDE));
  return beside.cells().filter(({ x, y }) => !refuseSite(battle, x, y));
}

function byScore(a: Site, b: Site): number {
  return b.score - a.score;
}
