import { Problems } from '../../core/index.ts';
import { foldName } from '../fold-name.ts';
import type { Pack, PackFile } from '../pack.ts';
import { readSheet } from '../sheet/read-sheet.ts';
import { suggest } from '../suggest.ts';
import { quote } from '../wording.ts';
import type { Casting } from './casting.ts';
import { checkBitmap, checkDrawing } from './check-image.ts';
import { checkFrames, checkTags } from './check-sheet.ts';
import { BITMAP_ENDINGS, findPicture, isSheet, pictureNamesIn, textOf } from './find-picture.ts';
import { GLYPHS } from './glyphs.ts';

const IN_ANY_GAME = ['background-title', 'logo', ...GLYPHS.map((glyph) => `glyph-${glyph}`)];
/** The page shows these, and a game plays well without them. */
const ON_THE_SHELF = ['icon', 'cover'];
/** Files that name pictures by their paths. */
const LINKING = ['.tmx', '.tmj', '.tsx', '.tsj', '.xml', '.json'];

/**
 * Reports each picture and sheet of the first pack that a browser could not show, and decodes none.
 * One that the game has no use for gets only a warning.
 */
export function checkArt(packs: readonly Pack[], casting: Casting, problems: Problems): void {
  const [pack] = packs;
  const { isUsed } = usesOf(packs, casting);
  function check(file: PackFile, test: (faults: Problems) => unknown): void {
    const faults = new Problems();
    faults.attempt(() => test(faults));
    const report = faults.errors > 0 && isUsed(file) ? 'error' : 'warn';
    for (const fault of faults.list) problems[report](fault, fault.message);
  }

  for (const file of filesOf(pack, BITMAP_ENDINGS, problems)) check(file, () => checkBitmap(file));
  for (const file of filesOf(pack, ['.svg'], problems)) check(file, () => checkDrawing(file));
  for (const file of filesOf(pack, ['.json'], problems).filter(isSheet)) {
    check(file, (faults) => {
      const sheet = readSheet(file);
      const image = sheet.pictureIn(pack);
      if (image) return checkFrames(sheet, image.path, checkBitmap(image), faults);
      const message = `the sheet's picture is missing; put ${stemOf(file)}.png beside it`;
      faults.error({ file: file.path }, message);
    });
  }
}

/** Warns of the first pack's pictures that are never shown, and of tags that are never played. */
export function adviseOnArt(packs: readonly Pack[], casting: Casting, problems: Problems): void {
  const [pack] = packs;
  const { shown, isUsed } = usesOf(packs, casting);
  for (const name of pictureNamesIn(pack)) {
    const { file, kind } = problems.attempt(() => findPicture(pack, name)) ?? {};
    if (!file || casting.otherSheets?.includes(file.path) || ON_THE_SHELF.includes(name)) continue;
    if (!isUsed(file)) {
      const nearest = suggest(name, [...shown, ...ON_THE_SHELF]);
      const hint = nearest === undefined ? '' : `. Did you mean ${quote(nearest)}?`;
      const message = `nothing in the game is called ${quote(name)}, so this picture is never shown`;
      problems.warn({ file: file.path }, message + hint);
    } else if (kind === 'sheet' && shown.has(name) && !name.startsWith('portrait-')) {
      problems.attempt(() => checkTags(readSheet(file), problems));
    }
  }
}

/** The names of the pictures that the game shows, and whether it or another file asks for a file. */
function usesOf([pack, ...shipped]: readonly Pack[], { names, otherSheets = [] }: Casting) {
  const shown = new Set([...names, ...IN_ANY_GAME, ...shipped.flatMap(pictureNamesIn)]);
  const isNamed = (file: PackFile) =>
    shown.has(foldName(stemOf(file))) || otherSheets.includes(file.path);
  let links: string | undefined;
  function isUsed(file: PackFile): boolean {
    if (isNamed(file)) return true;
    const linking = () =>
      filesOf(pack, LINKING, new Problems()).filter((one) => isNamed(one) || !isSheet(one));
    links ??= foldName(linking().map(textOf).join('\n'));
    return links.includes(foldName(file.path.replace(/^.*\//, '')));
  }
  return { shown, isUsed };
}

function filesOf(pack: Pack, endings: readonly string[], problems: Problems): PackFile[] {
  return endings
    .flatMap((ending) => pack.namesEndingIn(ending))
    .flatMap((name) => problems.attempt(() => pack.find(name)) ?? []);
}

function stemOf({ path }: PackFile): string {
  return path.replace(/^.*\/|\.\w+$/g, '');
}
