import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { perft } from 'gridwright/search';
import { analyse } from '../../src/board/analyse.ts';
import { checkers } from '../../src/games/checkers/game.ts';
import { dots } from '../../src/games/dots/game.ts';
import type { Findings } from './check.ts';

const DEEPEST_PERFT = 10;
/** An empty board of 3 × 3 has this many lines. */
const MOST_LINES = 24;

/** Computes the published counts and solved positions under `known-values/`. */
export async function checkKnownValues(dataDir: string): Promise<Findings> {
  const read = (name) => JSON.parse(readFileSync(join(dataDir, 'known-values', name), 'utf8'));
  const { englishDraughts, dotsAndBoxes } = read('facts.json');
  const solve = (size, lines = []) =>
    analyse(dots, dots.board.start(size, lines.join(' ')), { exact: true });
  const start = checkers.board.open(checkers.board.start({}, englishDraughts.startFen));

  const cases = [
    ...englishDraughts.perft.nodes
      .slice(0, DEEPEST_PERFT)
      .map((nodes, at) => [`perft ${at + 1}`, perft(start, at + 1), nodes]),
    ...[...dotsAndBoxes.published, ...dotsAndBoxes.computedOnly]
      .filter(({ columns, rows }) => 2 * columns * rows + columns + rows <= MOST_LINES)
      .map((board) => {
        const { value, exact } = solve(board);
        return [`empty ${board.columns}x${board.rows}`, [value, exact], [board.margin, true]];
      }),
    ...read('dots-positions.json').map((position, at) => {
      const { value, exact, best } = solve(position, position.lines);
      const expected = [position.value, true, position.best.toSorted()];
      return [`position ${at + 1}`, [value, exact, best.toSorted()], expected];
    }),
  ].map(([name, ...both]) => [name, ...both.map((each) => JSON.stringify(each))]);

  const failures = cases
    .filter(([, found, expected]) => found !== expected)
    .map(([name, found, expected]) => `${name}: found ${found}, expected ${expected}`);
  return { passed: cases.length - failures.length, failures };
}
