import { derived, type Problems } from 'gridwright/core';
import { type Pack, type PictureLegend, readPictureMap } from 'gridwright/formats';
import type { Tiles } from 'gridwright/physics';
import * as z from 'zod/mini';

export const TILE = 40;

const LEGEND: PictureLegend = {
  '#000000': ['.', 'air'],
  '#00ff00': ['#', 'rock'],
  '#ffffff': ['S', 'the start'],
  '#ff00ff': ['f', 'a feather'],
  '#ffff00': ['o', 'a coin'],
  '#ff0000': ['G', 'the goal'],
};
const SINGLE = { S: 'white, for the start', G: 'red, for the goal' };
const MOST_SIDE = 1024;

const countOf = (rows: readonly string[], mark: string) => rows.join('').split(mark).length - 1;

/** Rows of the legend's symbols. */
export const canyonSchema = z.array(z.string().check(z.maxLength(MOST_SIDE))).check(
  z.maxLength(MOST_SIDE),
  z.refine(
    (rows) => countOf(rows, 'S') === 1 && countOf(rows, 'G') === 1,
    'it needs a start and a goal',
  ),
);
export type Canyon = z.infer<typeof canyonSchema>;

/** Each `level-NAME.png` of the pack. */
export async function readCanyons(pack: Pack, problems: Problems): Promise<Record<string, Canyon>> {
  const canyons: Record<string, Canyon> = {};
  for (const name of pack.namesEndingIn('.png')) {
    const file = pack.require(name);
    if (!name.startsWith('level')) continue;
    if (!name.startsWith('level-'))
      problems.error({ file: file.path }, 'name a level like level-1.png');
    const rows = await readPictureMap(file, LEGEND, problems, MOST_SIDE).catch((error) =>
      problems.keep(error),
    );
    if (!rows) continue;
    for (const [mark, pixel] of Object.entries(SINGLE)) {
      const count = countOf(rows, mark);
      if (count !== 1)
        problems.error({ file: file.path }, `just one pixel must be ${pixel}, and ${count} are`);
    }
    const [[start], [goal]] = [placesOf(rows, 'S'), placesOf(rows, 'G')];
    if (start && goal && goal.x <= start.x)
      problems.error(
        { file: file.path },
        `the goal, at (${goal.x / TILE - 0.5}, ${goal.y / TILE - 0.5}), must be to the right of the start`,
      );
    canyons[name.slice('level-'.length, -'.png'.length)] = rows;
  }
  return canyons;
}

export const tilesOf = derived(
  (rows: Canyon): Tiles => ({
    size: TILE,
    at: (column, row) =>
      column < 0 || column >= rows[0].length || rows[row]?.[column] === '#' ? 'solid' : undefined,
  }),
);

/** The height of the river. */
export const waterOf = (rows: Canyon) => (rows.length - 2) * TILE;

export function placesOf(rows: Canyon, mark: string) {
  return rows.flatMap((row, y) =>
    [...row].flatMap((one, x) =>
      one === mark ? [{ x: (x + 0.5) * TILE, y: (y + 0.5) * TILE, radius: 16 }] : [],
    ),
  );
}
