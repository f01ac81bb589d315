import { Command } from 'commander';
import { InputError, Problems } from '../core/index.ts';
import { decodeText, Pack, type PackFile } from '../formats/index.ts';
import { parseRoot } from '../formats/parse-xml.ts';
import { openPack } from '../shelf/open-pack.ts';
import { shippedBehind } from '../shelf/shelf.ts';
import { printJson, printProblems, problemsAsJson } from './output.ts';
import { readPackFolder, shippedPack } from './pack-folder.ts';
import { folderOfTarget, TARGET_HELP } from './target.ts';

export const checkCommand = new Command('check')
  .description('list every problem of a pack, with warnings too')
  .argument('<pack>', TARGET_HELP)
  .option('--json', 'print one JSON value')
  .addHelpText('after', '\nExample:\n  gridwright check ./my-game')
  .action(async (target: string, { json }: { json?: boolean }) => {
    const problems = await problemsOf(folderOfTarget(target));
    if (problems.errors > 0) throw new InputError(problems.list);
    printProblems(problems.list);
    const { length } = problems.list;
    if (json) printJson({ ok: true, problems: problemsAsJson(problems.list) });
    else
      console.log(
        length === 0
          ? 'No problems.'
          : `No errors, and ${length} warning${length === 1 ? '' : 's'}.`,
      );
  });

async function problemsOf(folder: string): Promise<Problems> {
  const problems = new Problems();
  const files = readPackFolder(folder);
  const pack = new Pack(files);
  const opened = await openPack(pack, shippedPack).catch((error: unknown) => problems.keep(error));
  for (const warning of opened?.warnings ?? []) problems.warn(warning, warning.message);
  for (const [path, bytes] of files) {
    if (path.toLowerCase().endsWith('.svg')) problems.attempt(() => checkDrawing({ path, bytes }));
  }
  if (!opened) return problems;

  const { advise } = await opened.entry.headless();
  const packs = [pack, ...shippedBehind(opened.entry).map(shippedPack)];
  problems.attempt(() => advise?.(packs, opened.contents, problems));
  return problems;
}

/** What would keep a browser from drawing it, as far as that can be told without one. */
function checkDrawing({ path: file, bytes }: PackFile): void {
  const text = decodeText(bytes, file);
  // Illustrator declares entities of its own, which browsers read and this parser does not.
  const root = parseRoot(text, file, { ignoreUndefinedEntities: text.includes('<!ENTITY') });
  const { xmlns, viewBox, width, height } = root.attributes;
  if (root.name === 'svg' && xmlns === undefined) {
    throw InputError.at({ file }, 'the <svg> needs xmlns="http://www.w3.org/2000/svg"');
  }
  if (!root.name.endsWith('svg')) throw InputError.at({ file }, 'this is not an SVG picture');
  if (viewBox === undefined && (width === undefined || height === undefined)) {
    throw InputError.at({ file }, 'the picture has no size: give it a viewBox');
  }
}
