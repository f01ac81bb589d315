import { Grid } from 'gridwright/grid';
import type { Point } from 'gridwright/math';

export const TILE = 100;

/** T is the turtle, * a starfish, # a rock, w weed and S a shark. A digit is the sign of that number. */
export const SEAS: Readonly<Record<string, readonly string[]>> = {
  lagoon: [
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
  reef: [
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
  deep: [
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
};

/** Where there is no rock, for the bot. */
export const WATERS = Object.fromEntries(
  Object.entries(SEAS).map(([level, rows]) => [
    level,
    Grid.from(rows[0].length, rows.length, (x, y) => rows[y][x] !== '#'),
  ]),
);

/** The middle of each tile that has one of some marks. */
export function placesOf(level: string, marks: string): (Point & { mark: string })[] {
  return SEAS[level].flatMap((row, y) =>
    [...row].flatMap((mark, x) => (marks.includes(mark) ? [{ ...middleOf({ x, y }), mark }] : [])),
  );
}

export const middleOf = ({ x, y }: Point) => ({ x: (x + 0.5) * TILE, y: (y + 0.5) * TILE });
export const tileOf = ({ x, y }: Point) => ({ x: Math.floor(x / TILE), y: Math.floor(y / TILE) });
