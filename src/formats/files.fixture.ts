import { InputError } from '../core/index.ts';
import { formatProblem } from '../core/problem.ts';
import { Pack } from './pack.ts';

export const utf8 = (text) => new TextEncoder().encode(text);

export const packOf = (files) =>
  new Pack(new Map(Object.entries(files).map(([path, text]) => [path, utf8(text)])));

/** The problems that a reader throws, as they are printed. */
export async function faultsOf(read) {
  try {
    await read();
  } catch (error) {
    if (error instanceof InputError) return error.problems.map(formatProblem);
    throw error;
  }
  return [];
}

const utf16 = (text) => Buffer.from(text, 'utf16le');

/** Ways in which editors save a text, none of which may change what it means. */
export const SAVED_AS = {
  CRLF: (text) => utf8(text.replaceAll('\n', '\r\n')),
  CR: (text) => utf8(text.replaceAll('\n', '\r')),
  'UTF-8 with a mark': (text) => utf8(`\ufeff${text}`),
  'UTF-16LE with a mark': (text) => utf16(`\ufeff${text}`),
  'UTF-16BE with a mark': (text) => utf16(`\ufeff${text}`).swap16(),
  'UTF-16LE': utf16,
  'UTF-16BE': (text) => utf16(text).swap16(),
  'Windows-1252': (text) => Buffer.from(text, 'latin1'),
  'non-breaking spaces': (text) => utf8(text.replaceAll(' ', '\u00a0')),
};

/** The same, and the changes of spacing that mean nothing between words and lines. */
export const UNTIDY = {
  ...SAVED_AS,
  'no last newline': (text) => utf8(text.trimEnd()),
  tabs: (text) => utf8(text.replace(/^ +/gm, '\t')),
  'trailing spaces': (text) => utf8(text.replaceAll('\n', ' \t\u00a0\n')),
  'blank lines at the end': (text) => utf8(`${text}\n \n`),
};
