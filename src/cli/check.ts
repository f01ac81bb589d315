import { Command } from 'commander';
import { InputError, type Problem } from '../core/index.ts';
import { Pack } from '../formats/index.ts';
import { adviceOn, openPack, shippedBehind } from '../shelf/index.ts';
import { printJson, printProblems, problemsAsJson } from './output.ts';
import { readPackFolder, shippedPack } from './pack-folder.ts';
import { folderOfTarget, TARGET_HELP } from './target.ts';

export const checkCommand = new Command('check')
  .description('list every problem of a pack, with warnings too')
  .argument('<pack>', TARGET_HELP)
  .option('--json', 'print one JSON value')
  .addHelpText('after', '\nExample:\n  gridwright check ./my-game')
  .action(async (target: string, { json }: { json?: boolean }) => {
    const problems = await warningsOf(folderOfTarget(target));
    if (problems.some(({ severity }) => severity === 'error')) throw new InputError(problems);
    printProblems(problems);
    const { length } = problems;
    if (json) printJson({ ok: true, problems: problemsAsJson(problems) });
    else
      console.log(
        length === 0
          ? 'No problems.'
          : `No errors, and ${length} warning${length === 1 ? '' : 's'}.`,
      );
  });

/** Throws `InputError` with every problem, unless all are warnings. */
async function warningsOf(folder: string): Promise<readonly Problem[]> {
  const pack = new Pack(readPackFolder(folder));
  const opened = await openPack(pack, shippedPack);
  return adviceOn(opened, [pack, ...shippedBehind(opened.entry).map(shippedPack)]);
}
