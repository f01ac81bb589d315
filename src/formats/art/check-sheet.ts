import type { Problems } from '../../core/index.ts';
import type { SpriteSheet } from '../sheet/sprite-sheet.ts';
import { suggest } from '../suggest.ts';
import { alternatives, quote } from '../wording.ts';
import type { Size } from './check-image.ts';
import { ACTIONS, TAG_WORDS, wordsOfTag } from './clips.ts';

const SLICES = ['pivot', 'muzzle'];
const LONGEST_FRAME = 4096;

/** Reports the first frame that does not fit, as a wrong export spoils most of them. */
export function checkFrames(sheet: SpriteSheet, image: string, size: Size, problems: Problems) {
  const { file, frames } = sheet;
  const outside = frames.findIndex(
    ({ source }) => source.x + source.width > size.width || source.y + source.height > size.height,
  );
  if (outside >= 0) {
    const measures = `${size.width} × ${size.height} pixels`;
    problems.error(
      { file },
      `frame ${outside} reaches outside ${image}, which has ${measures}; export both again`,
    );
  }
  const huge = frames.findIndex(({ size }) => Math.max(size.width, size.height) > LONGEST_FRAME);
  if (huge >= 0) {
    problems.error({ file }, `frame ${huge} is larger than the limit of ${LONGEST_FRAME} a side`);
  }
}

/** Warns of a figure's tags that are never played, and of slices that seem to be misspelt. */
export function checkTags({ file, tags, sliceNames }: SpriteSheet, problems: Problems): void {
  const known = tags.filter(({ name }) => wordsOfTag(name).some(isAction));
  for (const tag of tags) {
    const words = wordsOfTag(tag.name);
    const strange = words.filter((word) => !TAG_WORDS.includes(word));
    const nearest = strange.map((word) => suggest(word, TAG_WORDS)).find(Boolean);
    const groups = known.some(({ from, to }) => tag.from <= from && to <= tag.to);
    if (nearest === undefined && (groups || strange.length < words.length)) continue;
    const advice = nearest ? `. Did you mean ${quote(nearest)}?` : `; use ${alternatives(ACTIONS)}`;
    problems.warn({ file }, `the game does not know the tag ${quote(tag.name)}${advice}`);
  }
  for (const name of sliceNames) {
    const nearest = suggest(name, SLICES);
    if (nearest === undefined || nearest === name) continue;
    problems.warn({ file }, `the slice ${quote(name)} is not used. Did you mean "${nearest}"?`);
  }
}

function isAction(word: string): boolean {
  return ACTIONS.some((action) => action === word);
}
