import { Problems } from '../../core/index.ts';
import { foldName } from '../fold-name.ts';
import type { Pack, PackFile } from '../pack.ts';
import { readSheet } from '../sheet/read-sheet.ts';
import { suggest } from '../suggest.ts';
import { quote } from '../wording.ts';
import type { Casting } from './casting.ts';
import { checkBitmap, checkDrawing, type Size } from './check-image.ts';
import { checkFrames, checkTags } from './check-sheet.ts';
import { BITMAP_ENDINGS, findPicture, isSheet, pictureNamesIn, textOf } from './find-picture.ts';
import { GLYPHS } from './glyphs.ts';

const IN_ANY_GAME = [
  ...['background-title', 'logo', 'icon', 'cover'],
  ...GLYPHS.map((glyph) => `glyph-${glyph}`),
];
/** Files that name pictures by their paths. */
const LINKING = ['.tmx', '.tmj', '.tsx', '.tsj', '.xml', '.json'];

/** Reports each picture and sheet of a pack that a browser could not show. It decodes none. */
export function checkArt(pack: Pack, problems: Problems): void {
  const sizes = new Map<PackFile, Size | undefined>();
  for (const file of filesOf(pack, BITMAP_ENDINGS, problems)) {
    sizes.set(
      file,
      problems.attempt(() => checkBitmap(file)),
    );
  }
  for (const file of filesOf(pack, ['.svg'], problems)) problems.attempt(() => checkDrawing(file));

  for (const file of filesOf(pack, ['.json'], problems).filter(isSheet)) {
    problems.attempt(() => {
      const sheet = readSheet(file);
      const image = sheet.pictureIn(pack);
      if (!image) {
        const message = `the sheet's picture is missing; put ${stemOf(file)}.png beside it`;
        return problems.error({ file: file.path }, message);
      }
      const size = sizes.has(image) ? sizes.get(image) : checkBitmap(image);
      if (size) checkFrames(sheet, image.path, size, problems);
    });
  }
}

/** Warns of the first pack's pictures that are never shown, and of tags that are never played. */
export function adviseOnArt(packs: readonly Pack[], casting: Casting, problems: Problems): void {
  const [pack, ...shipped] = packs;
  const shown = new Set([...casting.names, ...IN_ANY_GAME, ...shipped.flatMap(pictureNamesIn)]);
  let links: string | undefined;
  for (const name of pictureNamesIn(pack)) {
    const { file, kind } = problems.attempt(() => findPicture(pack, name)) ?? {};
    if (!file || casting.otherSheets?.includes(file.path)) continue;
    if (shown.has(name)) {
      if (kind !== 'sheet' || name.startsWith('portrait-')) continue;
      problems.attempt(() => checkTags(readSheet(file), problems));
      continue;
    }
    links ??= foldName(filesOf(pack, LINKING, new Problems()).map(textOf).join('\n'));
    if (links.includes(foldName(file.path.split('/').at(-1) ?? ''))) continue;
    const nearest = suggest(name, shown);
    const hint = nearest === undefined ? '' : `. Did you mean ${quote(nearest)}?`;
    const message = `nothing in the game is called ${quote(name)}, so this picture is never shown`;
    problems.warn({ file: file.path }, message + hint);
  }
}

function filesOf(pack: Pack, endings: readonly string[], problems: Problems): PackFile[] {
  return endings
    .flatMap((ending) => pack.namesEndingIn(ending))
    .flatMap((name) => problems.attempt(() => pack.find(name)) ?? []);
}

function stemOf({ path }: PackFile): string {
  return path.replace(/^.*\/|\.\w+$/g, '');
}
