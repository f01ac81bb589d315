import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import { InputError } from '../core/index.ts';
import { hashOf } from '../core/internal.ts';
import { type Comparison, compare } from './balance/baseline.ts';
import { type PageParts, pageOf } from './balance/page.ts';
import type { Plan, Shard } from './balance/plan.ts';
import { playAll } from './balance/play-all.ts';
import { mergeShards, type Report, type Row, readReport, reportOf } from './balance/report.ts';
import { csvOf, inColumns, tableOfChanges, tableOfEfforts, tableOfRows } from './balance/tables.ts';
import { refuseToOverwrite, writeUserFile } from './files.ts';
import { printable, printJson } from './output.ts';
import { progressBar } from './progress.ts';
import { openPlayable, PLAYABLE_HELP, type Playable } from './target.ts';
import { choose, UsageError, wholeNumber } from './usage.ts';
import { setupOf, type VariantOptions, withVariantOptions } from './variants.ts';

interface Options extends VariantOptions {
  readonly runs: number;
  readonly level?: string[];
  readonly mode?: string[];
  readonly bot?: string[];
  readonly jobs: number;
  readonly shard?: Shard;
  readonly merge?: string[];
  readonly baseline?: string;
  readonly html?: string;
  readonly csv?: string;
  readonly json?: boolean;
}

const WHOLE: Shard = { index: 1, of: 1 };
const another = (value: string, earlier: string[] = []) => [...earlier, value];

export const balanceCommand = withVariantOptions(
  new Command('balance')
    .description('have bots play levels many times, and report how they fare')
    .argument('<target>', PLAYABLE_HELP)
    .option('--runs <n>', 'the seeds for each row', wholeNumber(1, 1_000_000), 10)
    .option('--level <id>', 'only this level; may be repeated', another)
    .option('--mode <name>', 'only this mode; may be repeated', another)
    .option('--bot <name>', 'only this bot; may be repeated', another),
)
  .option('--jobs <n>', 'the threads', wholeNumber(1, 256), availableParallelism())
  .addOption(
    new Option('--shard <i/n>', 'play only a part, to be merged from its --json')
      .argParser(parseShard)
      .conflicts(['merge', 'baseline']),
  )
  .option('--merge <files...>', 'join the JSON of all shards, and play nothing')
  .option('--baseline <file>', 'compare with earlier JSON; exit 1 if a figure has moved')
  .option('--html <file>', 'write a page with charts and heat maps')
  .option('--csv <file>', 'write a table for a spreadsheet')
  .option('--json', 'print one JSON value')
  .addHelpText(
    'after',
    '\nExample:\n  gridwright balance towers --level 1 --runs 20 --html balance.html',
  )
  .action(balance);

async function balance(target: string, options: Options): Promise<void> {
  const { html, csv, merge, json } = options;
  if (html !== undefined)
    refuseToOverwrite(html, '--html', '<title>Balance of ', 'a balance report');
  if (csv !== undefined) refuseToOverwrite(csv, '--csv', 'level,mode,bot,runs', 'a balance report');
  if (html !== undefined && csv !== undefined && resolve(html) === resolve(csv)) {
    throw new UsageError('--html and --csv name one file; give each its own');
  }
  const opened = await openPlayable(target);
  const { game } = opened;
  const ofThisGame = (report: Report, file: string) => {
    if (report.game === game.id) return report;
    throw InputError.at({ file }, `this is a report of "${report.game}", not of "${game.id}"`);
  };
  const baseline =
    options.baseline === undefined
      ? undefined
      : {
          file: options.baseline,
          report: ofThisGame(readReport(options.baseline), options.baseline),
        };
  if (baseline?.report.shard)
    throw InputError.at(baseline, 'this is only a shard; --merge it with the others first');

  // Through JSON, since levels may share their parts.
  const pack = hashOf(JSON.stringify(opened.contents.levels.map(({ id, data }) => [id, data])));
  const report = merge
    ? ofThisGame(mergeShards(merge), merge[0])
    : await play(planOf(opened, options), pack, options);
  if (merge && report.pack !== pack) {
    throw InputError.at(
      { file: merge[0] },
      `this was played with other figures than ${target} has`,
    );
  }
  const comparison = baseline && compare(baseline.report, report);
  if (baseline && comparison?.compared === 0) {
    throw InputError.at(baseline, 'it has no level, mode and bot in common with this report');
  }

  const parts = partsOf(opened, report, comparison);
  if (html !== undefined) writeUserFile(html, pageOf(report, parts));
  if (csv !== undefined) writeUserFile(csv, csvOf(report));
  if (json) printJson({ ...report, ...(comparison && { baseline: comparison }) });
  else console.log(printable(inWords(report, parts)));
  if (comparison?.changes.some(({ isBeyondNoise }) => isBeyondNoise)) process.exitCode = 1;
}

function partsOf(
  { title, appraiser, contents: { levels } }: Playable,
  report: Report,
  comparison: Comparison | undefined,
): PageParts {
  const levelOf = (id: string) => levels.find((level) => level.id === id);
  const dataIn = (rows: readonly Row[]) =>
    levels.filter(({ id }) => rows.some(({ level }) => level === id)).map(({ data }) => data);
  return {
    title,
    comparison,
    words: appraiser && {
      ...appraiser.wordsFor(dataIn(report.rows)),
      isByScore: appraiser.isByScore,
    },
    titleOf: (id) => levelOf(id)?.title,
    kindsIn: (rows) => dataIn(rows).flatMap((data) => appraiser?.kindsIn(data) ?? []),
    outlineOf(id, mode) {
      const level = levelOf(id);
      return level && appraiser?.outline(level.data, mode);
    },
  };
}

function planOf({ game, contents, rulesFile }: Playable, options: Options): Plan {
  const some = <Choice>(
    wanted: string[] | undefined,
    what: string,
    all: readonly Choice[],
    nameOf: (choice: Choice) => string,
  ) => {
    const chosen = wanted?.map((name) => choose(name, what, all, nameOf));
    return all.filter((choice) => chosen?.includes(choice) ?? true);
  };
  const campaign = contents.levels.filter(({ isBonus }) => !isBonus);
  const offered = options.level || campaign.length === 0 ? contents.levels : campaign;
  const levels = some(options.level, 'a level', offered, ({ id }) => id).map(({ id, data }) => ({
    id,
    data,
  }));
  const modes = some(options.mode, 'a mode', game.modes, String);
  const bots = some(options.bot, 'a bot', game.bots, ({ name }) => name);
  const pairings = levels.flatMap(({ id: level, data }) =>
    game
      .modesOf(data)
      .filter((mode) => modes.includes(mode))
      .flatMap((mode) => bots.map(({ name: bot }) => ({ level, mode, bot }))),
  );
  if (pairings.length === 0)
    throw new UsageError(`no level here has the mode ${modes.join(' or ')}`);
  return {
    game: game.id,
    rulesFile,
    levels,
    setup: setupOf(game, options),
    pairings,
    runs: options.runs,
  };
}

async function play(plan: Plan, pack: string, options: Options): Promise<Report> {
  const { shard = WHOLE, jobs } = options;
  const bar = progressBar(options);
  const tallies = await playAll(plan, shard, jobs, bar?.show).finally(() => bar?.clear());
  const rows = plan.pairings.map((pairing, row) => ({ ...pairing, ...tallies[row] }));
  return reportOf(
    { game: plan.game, pack, plan: hashOf(JSON.stringify({ ...plan, rulesFile: undefined })) },
    rows,
    shard,
  );
}

function inWords({ rows, shard }: Report, { words, comparison, kindsIn }: PageParts): string {
  const changes =
    comparison &&
    (comparison.changes.length > 0
      ? inColumns(tableOfChanges(comparison, words))
      : `Nothing has changed in ${comparison.compared} rows.`);
  return [
    inColumns(tableOfRows(rows, words)),
    words && kindsIn(rows).length > 0 && inColumns(tableOfEfforts(rows, kindsIn(rows), words)),
    changes,
    shard && `This is shard ${shard.index}/${shard.of}. To merge it, run it with --json.`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

function parseShard(text: string): Shard {
  const [index, of] = (/^(\d{1,6})\/(\d{1,6})$/.exec(text) ?? []).slice(1).map(Number);
  if (index >= 1 && index <= of) return { index, of };
  throw new InvalidArgumentError(
    'It should be a shard and their number, from 1/4 to 4/4 for instance.',
  );
}
