import { derived } from 'gridwright/core';
import { Grid } from 'gridwright/grid';
import type { Point } from 'gridwright/math';
import * as z from 'zod/mini';

export const TILE = 100;

export const seaSchema = z
  .object({
    floor: z.uint32(),
    rows: z.array(z.string().check(z.maxLength(99))).check(z.maxLength(99)),
  })
  .check(z.refine(({ rows }) => rows.join('').includes('T'), 'a sea needs a turtle'));
export type Sea = z.infer<typeof seaSchema>;

/** T is the turtle, * a starfish, # a rock, w weed and S a shark. A digit is the sign of that number. */
export const SEAS: Readonly<Record<string, Sea>> = {
  lagoon: {
    floor: 0x63cfc6,
    rows: [
      '#..w....##....w#',
      '..*.....#...*...',
      'w....#.......#..',
      '....##..*....#.*',
      '.*..........w#..',
      '...w..1...#.....',
      '#......T..##..2.',
      '##..*...........',
      '.......w..*..#..',
      '..##.........#*.',
      '.*.#..#....w.##.',
      'w.....##.*......',
    ],
  },
  reef: {
    floor: 0x3fa9c4,
    rows: [
      '#..w...##.....w...*#',
      '..T.3...#..*........',
      'w.......#.....S.....',
      '...*.w.....w.....##.',
      '##......*..##..w.#*.',
      '.#..4.......#.......',
      '.*.....S....#..*..w.',
      '...w.....w..........',
      '..###..*....###...#.',
      '...*#....#...*#...#*',
      'w...#....#w...#.w...',
      '......w.........S...',
      '.*.......*..w.......',
      '#...##.......##...*#',
    ],
  },
  deep: {
    floor: 0x2f6fa8,
    rows: [
      '*..#....w..*..#...w..*',
      '...#..........#.......',
      '.w....S....#.....S....',
      '..*.....w..#.*.....w..',
      '##..##.....##...##...#',
      '.....#*..........#*...',
      '.*.w....#.5..#........',
      '........#..T.#..w..S..',
      '..S..#....w..........*',
      '.....#.*......*.##....',
      'w..###...##......#..w.',
      '.*........#..w........',
      '....w..S..#*....S..##.',
      '.##.......#.........#.',
      '..#*..w......w..#.*...',
      '*.......##.*....##...#',
    ],
  },
};

/** Where there is no rock, for the bot. */
export const watersOf = derived(({ rows }: Sea) =>
  Grid.from(rows[0].length, rows.length, (x, y) => rows[y][x] !== '#'),
);

/** The middle of each tile that has one of some marks. */
export function placesOf({ rows }: Sea, marks: string): (Point & { mark: string })[] {
  return rows.flatMap((row, y) =>
    [...row].flatMap((mark, x) => (marks.includes(mark) ? [{ ...middleOf({ x, y }), mark }] : [])),
  );
}

export const middleOf = ({ x, y }: Point) => ({ x: (x + 0.5) * TILE, y: (y + 0.5) * TILE });
export const tileOf = ({ x, y }: Point) => ({ x: Math.floor(x / TILE), y: Math.floor(y / TILE) });
