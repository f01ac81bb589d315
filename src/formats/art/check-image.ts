import { imageDimensionsFromData } from 'image-dimensions';
import { InputError } from '../../core/index.ts';
import { crc32 } from '../checksums.ts';
import { decodeText } from '../decode-text.ts';
import type { PackFile } from '../pack.ts';
import { parseRoot } from '../parse-xml.ts';

/** Decoded, a picture of this side takes the 256 MiB that anything unpacked may. */
const LONGEST_SIDE = 8192;
const PNG = { signature: 8, aroundChunk: 12, end: 0x49454e44 };

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The size of a bitmap, read without decoding it. Throws `InputError` if it cannot be shown. */
export function checkBitmap({ path: file, bytes }: PackFile): Size {
  const size = imageDimensionsFromData(bytes);
  if (!size || size.type === 'heic' || size.width * size.height === 0) {
    throw InputError.at({ file }, 'this is not a PNG, WebP, JPEG or GIF picture; export it again');
  }
  const { width, height } = size;
  if (Math.max(width, height) > LONGEST_SIDE) {
    const message = `the picture has ${width} × ${height} pixels; the limit is ${LONGEST_SIDE} a side`;
    throw InputError.at({ file }, message);
  }
  if (size.type === 'png' && !isWholePng(bytes)) {
    throw InputError.at({ file }, 'the picture is damaged or cut short; export it again');
  }
  return { width, height };
}

/** Whether each chunk is as it was written, up to the last. */
function isWholePng(bytes: Uint8Array): boolean {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  for (let at = PNG.signature; at + PNG.aroundChunk <= bytes.length; ) {
    const next = at + PNG.aroundChunk + view.getUint32(at);
    if (next > bytes.length) return false;
    if (crc32(bytes.subarray(at + 4, next - 4)) !== view.getUint32(next - 4)) return false;
    if (view.getUint32(at + 4) === PNG.end) return true;
    at = next;
  }
  return false;
}

/** Throws `InputError` for what would keep a browser from drawing an SVG, as far as can be told. */
export function checkDrawing({ path: file, bytes }: PackFile): void {
  const text = decodeText(bytes, file);
  // Illustrator declares entities of its own, which browsers read and this parser does not.
  const root = parseRoot(text, file, { ignoreUndefinedEntities: text.includes('<!ENTITY') });
  const { xmlns, viewBox, width = '', height = '' } = root.attributes;
  if (root.name === 'svg' && xmlns === undefined) {
    throw InputError.at({ file }, 'the <svg> needs xmlns="http://www.w3.org/2000/svg"');
  }
  if (!root.name.endsWith('svg')) throw InputError.at({ file }, 'this is not an SVG picture');
  const sides = viewBox
    ? viewBox
        .trim()
        .split(/[\s,]+/)
        .slice(2)
    : [width, height];
  if (sides.length !== 2 || !sides.every((side) => Number.parseFloat(side) > 0)) {
    throw InputError.at({ file }, 'the picture has no size: give it a viewBox');
  }
}
