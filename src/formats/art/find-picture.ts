import { Problems } from '../../core/index.ts';
import { decodeText } from '../decode-text.ts';
import type { Pack, PackFile } from '../pack.ts';

export const BITMAP_ENDINGS = ['.png', '.webp', '.jpg', '.jpeg', '.gif'];

/** A picture of a pack, unread. A `sheet`'s file is its JSON, and a `drawing` is an SVG. */
export interface PictureFile {
  readonly kind: 'sheet' | 'drawing' | 'bitmap';
  readonly file: PackFile;
}

/** The file that shows a thing: a sprite sheet, or else a bitmap, or else an SVG of its name. */
export function findPicture(pack: Pack, name: string): PictureFile | undefined {
  const json = pack.find(`${name}.json`);
  if (json && isSheet(json)) return { kind: 'sheet', file: json };
  const bitmap = BITMAP_ENDINGS.map((ending) => pack.find(name + ending)).find(Boolean);
  if (bitmap) return { kind: 'bitmap', file: bitmap };
  const drawing = pack.find(`${name}.svg`);
  return drawing && { kind: 'drawing', file: drawing };
}

/** The name of each picture of a pack. */
export function pictureNamesIn(pack: Pack): string[] {
  const stems = (ending: string) =>
    pack.namesEndingIn(ending).map((name) => name.slice(0, -ending.length));
  // Two files of one name are reported by whoever asks for it.
  const hasPicture = (name: string) => new Problems().attempt(() => findPicture(pack, name));
  const images = [...BITMAP_ENDINGS, '.svg'].flatMap(stems);
  return [...new Set([...images, ...stems('.json').filter(hasPicture)])];
}

const sheets = new WeakMap<PackFile, boolean>();

/** Tiled saves JSON too, and a map may well be named like a thing. */
export function isSheet(file: PackFile): boolean {
  const known = sheets.get(file);
  if (known !== undefined) return known;
  const text = textOf(file);
  const answer = /"frames"\s*:/.test(text) && !/"tilewidth"\s*:/.test(text);
  sheets.set(file, answer);
  return answer;
}

/** Empty if it cannot be decoded, which is for its reader to report. */
export function textOf({ bytes, path }: PackFile): string {
  return new Problems().attempt(() => decodeText(bytes, path)) ?? '';
}
