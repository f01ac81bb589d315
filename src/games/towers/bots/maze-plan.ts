import type { Cell } from 'gridwright/grid';
import { clamp, type Random, seedRandom, shuffle } from 'gridwright/math';
import type { LevelMap } from '../rules/level.ts';
import { Draft } from './draft.ts';
import { jiggle } from './jiggle.ts';
import { wallsThrough } from './walls.ts';

export interface MazePlan {
  readonly tiles: readonly Cell[];
  /** The tiles that must stay open for enemies to walk it as planned. */
  readonly way: readonly Cell[];
}

/** How new walls are looked for: through how many tiles of the way, and up to what length. */
interface Manner {
  readonly tried: number;
  readonly longest: number;
}

/** Single tiles suit a land of narrow passes, and whole walls an open one. */
const MANNERS: readonly Manner[] = [
  { tried: Infinity, longest: 1 },
  { tried: 24, longest: Infinity },
  { tried: 12, longest: Infinity },
];
/** About how many are tried, each with a search that counts against the moves. */
const WALLS_THROUGH_A_TILE = 8;
/** Each draft gets this share of the moves, and the best of them the rest. */
const SHARE_OF_A_DRAFT = 0.12;

/**
 * Plans a long maze of at most `count` more towers, round those `standing`. It drafts a few, of single tiles and of whole walls,
 * whose first tiles gain nothing, and then improves them in `moves` moves.
 */
export function planMaze(
  map: LevelMap,
  count: number,
  moves: number,
  standing: readonly Cell[] = [],
): MazePlan {
  const random = seedRandom(count);
  const drafts = MANNERS.map((manner) => {
    const draft = new Draft(map, standing);
    const searches = manner.longest === 1 ? 1 : WALLS_THROUGH_A_TILE;
    const tried = clamp(Math.floor(moves / count / searches), 1, manner.tried);
    layWalls(draft, count, { ...manner, tried }, random);
    jiggle(draft, moves * SHARE_OF_A_DRAFT, random);
    return draft;
  });
  const best = drafts.reduce((longest, draft) => (draft.length > longest.length ? draft : longest));
  jiggle(best, moves * (1 - SHARE_OF_A_DRAFT * drafts.length), random);
  return { tiles: best.tiles, way: best.way() };
}

/** Adds the wall that gains most for each of its tiles, until the towers are used up. */
function layWalls(draft: Draft, count: number, { tried, longest }: Manner, random: Random): void {
  while (draft.tiles.length < count) {
    const { length } = draft;
    const room = Math.min(longest, count - draft.tiles.length);
    const free = draft.way().filter((cell) => draft.isFree(cell));
    let best: Cell[] | undefined;
    let most = -Infinity;
    for (const through of free.length > tried ? shuffle(random, free).slice(0, tried) : free) {
      for (const wall of wallsThrough(draft, through, room)) {
        const gain = (draft.lengthWith(wall) - length) / wall.length;
        if (gain > most) [best, most] = [wall, gain];
      }
    }
    if (!best) return;
    draft.close(best);
  }
}
