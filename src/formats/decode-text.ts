import { InputError } from '../core/index.ts';
import { LIMIT, MIB } from './limits.ts';
import { lineCounter } from './lines.ts';

/**
 * A file's text, however an editor saved it: UTF-8, UTF-16 or Windows-1252, with or without a
 * byte-order mark. Lines end in `\n`, and non-breaking spaces are plain ones.
 *
 * @throws {InputError} if the file is too large, is not text, or mixes encodings.
 */
export function decodeText(bytes: Uint8Array, file: string): string {
  if (bytes.length > LIMIT.textBytes) {
    const limit = `${LIMIT.textBytes / MIB} MiB`;
    throw InputError.at({ file }, `the file is larger than ${limit}, the limit for text`);
  }
  const utf16 = detectUtf16(bytes);
  const text = utf16 ? decodeStrictly(bytes, utf16) : decodeNarrow(bytes, file);
  if (text === undefined || text.includes('\0') || text.startsWith('{\\rtf')) {
    throw InputError.at({ file }, 'the file is not plain text; save it as plain text in UTF-8');
  }
  return tidy(text);
}

/** A replacement needs far more memory for each match than the text does, so it goes by slices. */
const SLICE = 65_536;

function tidy(text: string): string {
  if (!/[\r\u00a0\u2007\u200b\u202f\ufeff]/.test(text)) return text;
  const slices: string[] = [];
  for (let start = 0, end = 0; start < text.length; start = end) {
    end = start + SLICE;
    if (text[end] === '\n') end++;
    const slice = text.slice(start, end).replace(/[\u200b\ufeff]/g, '');
    slices.push(
      slice
        .split(/\r\n?/)
        .join('\n')
        .split(/[\u00a0\u2007\u202f]/)
        .join(' '),
    );
  }
  return slices.join('');
}

/** Without a mark, UTF-16 shows in the zero half of every space, digit and line end. */
function detectUtf16(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  if (!bytes.includes(0)) return undefined;
  const zeros = [0, 0];
  for (let i = 0; i < bytes.length; i++) if (bytes[i] === 0) zeros[i % 2]++;
  // A stray zero in other text is no sign of UTF-16.
  if (Math.max(...zeros) < bytes.length / 32) return undefined;
  return zeros[1] > zeros[0] ? 'utf-16le' : 'utf-16be';
}

function decodeStrictly(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

function decodeNarrow(bytes: Uint8Array, file: string): string | undefined {
  if (bytes.includes(0)) return undefined;
  const utf8 = decodeStrictly(bytes, 'utf-8');
  if (utf8 !== undefined) return utf8;

  // Read as Windows-1252, the letters that are sound UTF-8 would be garbled in silence.
  const lossy = new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
  if (/[\u0080-\ufffc]/.test(lossy)) {
    const line = lineCounter(lossy)(lossy.indexOf('\ufffd'));
    const message = 'this line is not UTF-8, though others are; save the whole file as UTF-8';
    throw InputError.at({ file, line }, message);
  }
  return decodeWindows1252(bytes);
}

/** The characters 0x80 to 0x9f, which Node 20's decoder leaves as Latin-1's control codes. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

function decodeWindows1252(bytes: Uint8Array): string {
  const codes = new Uint16Array(bytes);
  for (let at = 0; at < codes.length; at++) {
    if (bytes[at] >= 0x80 && bytes[at] < 0xa0)
      codes[at] = WINDOWS_1252.charCodeAt(bytes[at] - 0x80);
  }
  return new TextDecoder('utf-16le').decode(codes);
}
