import { InputError, type Problems } from '../core/index.ts';
import { LIMIT } from './limits.ts';
import type { PackFile } from './pack.ts';
import { alternatives } from './wording.ts';

/** The colours that a level's picture may have, such as `'#00ff00'`, each with a symbol and what it means. */
export type PictureLegend = Readonly<Record<string, readonly [symbol: string, meaning: string]>>;

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47];
/** Where a PNG gives its width, with its height after it. */
const SIZE_AT = 16;

/**
 * Reads a level from the pixels of a PNG, as rows of symbols. A clear pixel counts as black. Each unknown
 * colour is a problem that names its first place.
 *
 * @throws {InputError} if it is no PNG, or is larger than `mostSide` either way.
 * @example
 * await readPictureMap(file, { '#000000': ['.', 'air'], '#00ff00': ['#', 'rock'] }, problems);
 */
export async function readPictureMap(
  file: PackFile,
  legend: PictureLegend,
  problems: Problems,
  mostSide = 1024,
): Promise<string[]> {
  const { width, height, colourAt } = await decode(file, mostSide);
  const known = Object.entries(legend);
  const symbols = new Map(known.map(([colour, [symbol]]) => [colour.toLowerCase(), symbol]));
  const unknown = new Map<string, { x: number; y: number; count: number }>();
  const rows = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => {
      const colour = colourAt(y * width + x);
      const symbol = symbols.get(colour);
      if (symbol !== undefined) return symbol;
      const first = unknown.get(colour) ?? { x, y, count: 0 };
      first.count++;
      unknown.set(colour, first);
      return known[0][1][0];
    }).join(''),
  );
  const choices = alternatives(known.map(([colour, [, meaning]]) => `${colour} for ${meaning}`));
  for (const [colour, { x, y, count }] of unknown) {
    const others = count > 1 ? `, like ${count - 1} more,` : '';
    problems.error(
      { file: file.path },
      `the pixel at (${x}, ${y})${others} is ${colour}; use ${choices}`,
    );
  }
  return rows;
}

async function decode({ path, bytes }: PackFile, mostSide: number) {
  const refuse = (message: string) => InputError.at({ file: path }, message);
  if (bytes.length < SIZE_AT + 8 || SIGNATURE.some((byte, at) => bytes[at] !== byte))
    throw refuse(
      'this is not a PNG; save the level as one, as other formats may change its colours',
    );
  const header = new DataView(bytes.buffer, bytes.byteOffset + SIZE_AT, 8);
  const [width, height] = [header.getUint32(0), header.getUint32(4)];
  if (Math.max(width, height) > mostSide)
    throw refuse(`the picture is ${width} × ${height}; the limit is ${mostSide} × ${mostSide}`);
  if (bytes.length * MOST_INFLATION > LIMIT.unpackedBytes)
    throw refuse(
      `a level's picture may have ${LIMIT.unpackedBytes / MOST_INFLATION / 1024} KiB at most`,
    );

  const png = await import('fast-png');
  try {
    return { width, height, colourAt: coloursOf(png.decode(bytes, { checkCrc: true })) };
  } catch {
    throw refuse('this PNG is damaged; save it again');
  }
}

/** Deflate unpacks to about so many times its size at most, whatever the header says. */
const MOST_INFLATION = 1024;

function coloursOf({ width, data, depth, channels, palette }: import('fast-png').DecodedPng) {
  const rowBytes = Math.ceil((width * depth) / 8);
  // Samples of less than a byte are packed from its top, and each row starts on a new one.
  const packed = (pixel: number) => {
    const bit = (pixel % width) * depth;
    return (
      (data[Math.floor(pixel / width) * rowBytes + (bit >> 3)] >> (8 - depth - (bit & 7))) &
      ((1 << depth) - 1)
    );
  };
  return (pixel: number) => {
    const samples =
      depth < 8 ? [packed(pixel)] : [...data.subarray(pixel * channels, (pixel + 1) * channels)];
    const scaled = palette
      ? (palette[samples[0]] ?? [0])
      : samples.map((sample) => Math.round((255 * sample) / ((1 << depth) - 1)));
    const [red, green, blue, alpha = 255] =
      scaled.length < 3 ? [scaled[0], scaled[0], ...scaled] : scaled;
    return `#${(alpha === 0 ? 0 : (red << 16) | (green << 8) | blue).toString(16).padStart(6, '0')}`;
  };
}
