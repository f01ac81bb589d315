import { Command, Option } from 'commander';
import type { BoardGame } from '../board/index.ts';
import { analyse, isBoardGame, type Report, USUAL_NODES } from '../board/internal.ts';
import { InputError } from '../core/index.ts';
import { parseAt } from '../core/internal.ts';
import { quote } from '../formats/index.ts';
import { MIB } from '../formats/internal.ts';
import { perft } from '../search/index.ts';
import { USUAL_MEMORY } from '../search/internal.ts';
import { SHELF } from '../shelf/index.ts';
import { printJson, printProblems } from './output.ts';
import { withProgress } from './progress.ts';
import { choose, wholeNumber } from './usage.ts';

interface Options {
  readonly size?: string;
  readonly position?: string;
  readonly exact?: boolean;
  readonly nodes?: number;
  readonly perft?: number;
  readonly memory: number;
  readonly json?: boolean;
}

/** No deeper count could be waited for, or held exactly in a number. */
const DEEPEST_PERFT = 30;
const MOST_MEMORY_MIB = 8192;

export const analyseCommand = new Command('analyse')
  .alias('analyze')
  .description("find a board game position's value and best moves")
  .argument('<game>', 'dots, checkers or tic-tac-toe')
  .option('--size <CxR>', 'for dots: columns and rows of boxes (default: 3x3)')
  .option(
    '--position <text>',
    'the drawn lines, a PDN FEN, or nine of X, O and . (default: the start)',
  )
  .addOption(
    new Option('--exact', 'search until the value is proved, and list every best move').conflicts([
      'nodes',
      'perft',
    ]),
  )
  .addOption(
    new Option('--nodes <n>', `how many positions to visit (default: ${USUAL_NODES})`)
      .argParser(wholeNumber(1, Number.MAX_SAFE_INTEGER))
      .conflicts('perft'),
  )
  .option('--perft <depth>', 'count the ways to play so many moves', wholeNumber(0, DEEPEST_PERFT))
  .option(
    '--memory <MiB>',
    "the cap on the search's table",
    wholeNumber(1, MOST_MEMORY_MIB),
    USUAL_MEMORY / MIB,
  )
  .option('--json', 'print one JSON value')
  .addHelpText(
    'after',
    '\nExample:\n  gridwright analyse dots --size 3x2 --position "H0,0 V1,1" --exact',
  )
  .action(analysePosition);

async function analysePosition(id: string, options: Options): Promise<void> {
  const { exact, nodes, memory, json } = options;
  const games = await Promise.all(SHELF.map(async (entry) => (await entry.headless()).game));
  const game = choose(id, 'a board game', games.filter(isBoardGame), (each) => each.id);
  const data = dataOf(game, options.size);
  const state = parseAt({ file: '--position' }, 'the position is wrong', () =>
    game.board.start(data, options.position),
  );

  const depth = options.perft;
  if (depth !== undefined) {
    const position = game.board.open(state);
    const count = withProgress(options, (onProgress) => perft(position, depth, onProgress));
    if (json) printJson({ nodes: count });
    else console.log(`${inFigures(count)} at depth ${depth}`);
    return;
  }

  const report = withProgress(options, (onProgress) =>
    analyse(game, state, { exact, nodes, memory: memory * MIB, onProgress }),
  );
  if (report.outOfMemory) {
    const message = `an exact search would pass the memory cap of ${memory} MiB, so this is an estimate; --memory raises the cap`;
    printProblems([{ file: '--exact', severity: 'warning', message }]);
  }
  if (json) printJson(report);
  else console.log(inWords(report, game.board.open(state).lead !== undefined));
}

function dataOf({ id, levels, parseSize }: BoardGame, size: string | undefined): unknown {
  const place = { file: '--size' };
  if (size === undefined) return levels[0].data;
  if (parseSize) return parseAt(place, 'the size is wrong', () => parseSize(size));
  const level = levels.find((each) => each.id === size.replace(/\s*[X×]\s*/i, 'x'));
  if (!level) throw InputError.at(place, `${id} is played on ${levels[0].id}, not ${quote(size)}`);
  return level.data;
}

function inWords({ value, exact, best, nodes }: Report, isForPoints: boolean): string {
  const result = ['a loss', 'a draw', 'a win'][value + 1];
  const meaning = isForPoints ? 'in points still to come' : exact ? result : 'from -1 to 1';
  return [
    `value  ${value} for the player to move, ${meaning} (${exact ? 'exact' : 'an estimate'})`,
    `best   ${best.join(' ') || 'none: the game is over'}`,
    `nodes  ${inFigures(nodes)}`,
  ].join('\n');
}

function inFigures(count: number): string {
  return count.toLocaleString('en');
}
