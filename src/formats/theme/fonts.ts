import { type FilePlace, InputError } from '../../core/index.ts';
import { foldName } from '../fold-name.ts';
import type { Pack, PackFile } from '../pack.ts';
import { unknownWord } from '../wording.ts';

const FONT_ENDINGS = ['.woff2', '.woff', '.ttf', '.otf'];
const STOCK_FONTS = ['storybook', 'pixel', 'sans', 'serif', 'mono'] as const;

export type StockFont = (typeof STOCK_FONTS)[number];
export type Font = StockFont | PackFile;

/** The font of the pack, or else of the engine, that a line names. Throws `InputError`. */
export function fontNamed(name: string, pack: Pack, place: FilePlace): Font {
  const hasEnding = FONT_ENDINGS.some((ending) => foldName(name).endsWith(ending));
  const file = hasEnding ? pack.resolve('', name) : pack.findStem(name, FONT_ENDINGS);
  if (file && isWholeFont(file.bytes)) return file;
  if (file) {
    const message = 'this is not a whole WOFF2, WOFF, TrueType or OpenType font; copy it again';
    throw InputError.at({ file: file.path }, message);
  }
  const stock = STOCK_FONTS.find((font) => font === foldName(name));
  if (stock) return stock;
  const own = FONT_ENDINGS.flatMap((ending) =>
    pack.namesEndingIn(ending).map((font) => (hasEnding ? font : font.slice(0, -ending.length))),
  );
  throw InputError.at(place, unknownWord(name, 'a font', [...own, ...STOCK_FONTS]));
}

/** Whether it starts as a font does, and has all the bytes that its header promises. */
function isWholeFont(bytes: Uint8Array): boolean {
  if (bytes.length < 12) return false;
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const signature = String.fromCharCode(...bytes.subarray(0, 4));
  if (signature === 'wOF2' || signature === 'wOFF') return view.getUint32(8) === bytes.length;
  if (!['\0\x01\0\0', 'OTTO', 'true'].includes(signature)) return false;
  // Each table has a record of 16 bytes, which ends in its offset and its length.
  const records = Array.from({ length: view.getUint16(4) }, (_, table) => 12 + 16 * table);
  return records.every(
    (at) =>
      at + 16 <= bytes.length && view.getUint32(at + 8) + view.getUint32(at + 12) <= bytes.length,
  );
}
