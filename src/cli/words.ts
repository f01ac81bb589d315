import { Command } from 'commander';
import { foldName } from '../formats/index.ts';
import { withShared } from '../formats/internal.ts';
import { printable, printJson } from './output.ts';
import { openTarget, TARGET_HELP } from './target.ts';
import { UsageError } from './usage.ts';

export const wordsCommand = new Command('words')
  .description('list the messages that words.txt can replace, as lines to copy into it')
  .argument('<target>', TARGET_HELP)
  .argument('[text...]', 'show only the lines that have this in them')
  .option('--json', 'print one JSON value')
  .addHelpText('after', '\nExample:\n  gridwright words towers not enough')
  .action(async (target: string, text: string[], { json }: { json?: boolean }) => {
    const { entry } = await openTarget(target);
    const { phrasebook } = await entry.headless();
    if (!phrasebook) throw new UsageError(`a pack cannot change the words of ${entry.title}`);
    const terms = Object.entries(phrasebook.terms).map(([key, { en }]): [string, string] => [
      key,
      en,
    ]);
    // The terms come first, and win over the messages that share their keys.
    const all = new Map([
      ...terms,
      ...Object.entries(withShared(phrasebook.english, 'en')),
      ...terms,
    ]);
    const wanted = foldName(text.join(' '));
    const found = [...all].filter((line) => foldName(line.join(' ')).includes(wanted));

    if (json) printJson({ words: Object.fromEntries(found) });
    else
      console.log(
        found.length > 0 ? printable(found.map(lineOf).join('\n')) : 'No message has that in it.',
      );
  });

/** A `#` between spaces would start a comment. */
function lineOf([key, message]: [string, string]): string {
  return /\s#\s/.test(message) ? `${key} "${message}"` : `${key} ${message}`;
}
