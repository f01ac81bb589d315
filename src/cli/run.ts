import { Command } from 'commander';
import { recordReplay, resultOf, run, seatBot, startPlay } from '../core/index.ts';
import { MOST_SECONDS } from '../core/internal.ts';
import { readScript } from '../formats/internal.ts';
import { readUserFile, refuseToOverwrite, writeUserFile } from './files.ts';
import { printResult } from './output.ts';
import { withProgress } from './progress.ts';
import { openPlayable, PLAYABLE_HELP } from './target.ts';
import { choose, UsageError, wholeNumber } from './usage.ts';
import { setupOf, type VariantOptions, withVariantOptions } from './variants.ts';

interface Options extends VariantOptions {
  readonly level?: string;
  readonly mode?: string;
  readonly seed: number;
  readonly bot?: string;
  readonly opponent?: string;
  readonly script?: string;
  readonly ticks?: number;
  readonly record?: string;
  readonly json?: boolean;
}

const { MIN_SAFE_INTEGER, MAX_SAFE_INTEGER } = Number;

export const runCommand = withVariantOptions(
  new Command('run')
    .description('play a level with no screen, by a bot or a script')
    .argument('<target>', PLAYABLE_HELP)
    .option('--level <id>', 'the level (default: the first)')
    .option('--mode <name>', "the mode (default: the level's first)"),
)
  .option('--seed <n>', 'the random seed', wholeNumber(MIN_SAFE_INTEGER, MAX_SAFE_INTEGER), 1)
  .option('--bot <name>', "who plays (default: the game's first bot, or none with --script)")
  .option('--opponent <name>', "a bot for the other sides (default: the game's own computer)")
  .option('--script <file>', 'commands to submit, as JSON Lines')
  .option(
    '--ticks <n>',
    'when to stop (default: one hour of play)',
    wholeNumber(0, MAX_SAFE_INTEGER),
  )
  .option('--record <file>', 'write a replay')
  .option('--json', 'print one JSON value')
  .addHelpText(
    'after',
    '\nExample:\n  gridwright run towers --level 2 --mode open --record win.json',
  )
  .action(runTarget);

async function runTarget(target: string, options: Options): Promise<void> {
  const { seed, ticks, record } = options;
  if (record !== undefined)
    refuseToOverwrite(record, '--record', '"gridwright-replay"', 'a replay');
  const { game, contents } = await openPlayable(target);
  const { levels } = contents;
  const level = choose(options.level ?? levels[0].id, 'a level', levels, ({ id }) => id);
  const mode =
    options.mode === undefined ? undefined : choose(options.mode, 'a mode', game.modes, String);
  const play = startPlay(game, level, { mode, seed, setup: setupOf(game, options) });
  const { rules } = play.match;

  if (rules.clock && ticks !== undefined && ticks > rules.clock.hz * MOST_SECONDS) {
    throw new UsageError(
      `a run may last 24 hours, which is ${rules.clock.hz * MOST_SECONDS} ticks`,
    );
  }
  const script =
    options.script === undefined ? undefined : readScript(readUserFile(options.script), rules);
  const botName = options.bot ?? (script ? undefined : game.bots[0].name);
  const named = (name?: string) =>
    name === undefined ? undefined : choose(name, 'a bot', game.bots, (bot) => bot.name);
  const [first, opponent] = [named(botName), named(options.opponent)];
  if (opponent && !rules.toMove) throw new UsageError(`${game.id} has no other side to play`);
  if (opponent && !first) throw new UsageError('with --script, --opponent needs --bot too');
  const bot = first && seatBot(play, first, opponent);

  const refused = withProgress(options, (onProgress) =>
    run(play.match, { script, bot, ticks, onProgress }),
  );
  if (record !== undefined)
    writeUserFile(record, `${JSON.stringify(recordReplay(play, refused))}\n`);
  printResult(resultOf(play, refused), options);
}
