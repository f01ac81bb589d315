import type { Cell } from 'gridwright/grid';
import { type Random, randomBetween } from 'gridwright/math';
import type { Battle } from './battle.ts';
import type { Tile } from './level.ts';
import { refuseSite } from './placement.ts';
import { waysThrough } from './way.ts';

/** How far from the way a site may be. Two tiles reach across a road. */
const BESIDE = 2;
/** Each trial searches a whole field, so only the best sites on the way get one. */
const MOST_TRIALS = 16;
/** A tile more of way is worth as much as this many tiles covered. */
const WORTH_OF_DETOUR = 2;

interface Site extends Cell {
  score: number;
}

/** The free tile beside the way where a tower covers the most of it, or lengthens it most. */
export function bestSite(battle: Battle, range: number, random: Random): Tile | undefined {
  const ways = waysThrough(battle.field, battle.level.map);
  const guards = ways.map((way) => guardOf(battle, way));
  const scoreOf = (site: Cell, through: Cell[][]) =>
    randomBetween(random, 0.9, 1.1) *
    through.reduce((sum, way, lair) => {
      const detour = way.length - ways[lair].length;
      // A detour is no gain if it leads the enemies out of the other towers' range.
      const shift = way === ways[lair] ? 0 : guardOf(battle, way) - guards[lair];
      const gain = covered(site, range, way) + WORTH_OF_DETOUR * detour + Math.min(0, shift);
      // A way counts for less the better it is guarded already, so that no lair is left out.
      return sum + gain / (1 + guards[lair]);
    }, 0);

  const sites: Site[] = freeTilesBeside(battle, ways)
    .map((cell) => ({ ...cell, score: scoreOf(cell, ways) }))
    .sort(byScore);

  // A tower on the way moves it, so what it would cover is only known by trying.
  const onWay = new Set(ways.flat().map(({ x, y }) => y * battle.width + x));
  let trials = 0;
  for (const site of sites) {
    if (!onWay.has(site.y * battle.width + site.x)) continue;
    if (++trials > MOST_TRIALS) {
      site.score = -Infinity;
      continue;
    }
    site.score = scoreOf(
      site,
      waysThrough(battle.fieldWithTower(site.x, site.y), battle.level.map),
    );
  }

  const best = sites.sort(byScore).at(0);
  return best && [best.x, best.y];
}

/** How many tiles of a way the towers cover, each tower counted apart. */
function guardOf({ level, state }: Battle, way: Cell[]): number {
  return state.towers.reduce(
    (sum, tower) => sum + covered(tower, level.towers[tower.kind].range, way),
    0,
  );
}

function covered(site: Cell, range: number, way: readonly Cell[]): number {
  let count = 0;
  for (const { x, y } of way) {
    if ((x - site.x) * (x - site.x) + (y - site.y) * (y - site.y) <= range * range) count++;
  }
  return count;
}

function freeTilesBeside(battle: Battle, ways: Cell[][]): Cell[] {
  const free = new Map<number, Cell>();
  for (const step of ways.flat()) {
    for (let y = step.y - BESIDE; y <= step.y + BESIDE; y++) {
      for (let x = step.x - BESIDE; x <= step.x + BESIDE; x++) {
        if (!refuseSite(battle, x, y)) free.set(y * battle.width + x, { x, y });
      }
    }
  }
  return [...free.values()];
}

function byScore(a: Site, b: Site): number {
  return b.score - a.score;
}
