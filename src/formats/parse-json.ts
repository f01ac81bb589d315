import { InputError } from '../core/index.ts';
import { lineCounter } from './lines.ts';
import { quote } from './wording.ts';

/**
 * `JSON.parse` for a user's file. Engines word their errors differently and may give no position,
 * so a text that fails is scanned again for its first fault.
 *
 * @throws {InputError} with the line, and what was expected there.
 */
export function parseJson(text: string, file: string): unknown {
  const tooDeep = firstTooDeep(text);
  if (tooDeep >= 0) {
    const message = `its brackets are nested deeper than the limit of ${DEEPEST}`;
    throw InputError.at({ file, line: lineCounter(text)(tooDeep) }, message);
  }
  try {
    return JSON.parse(text);
  } catch {
    const { offset, expected } = findFault(text);
    const rest = text.slice(offset, offset + 20).split('\n')[0];
    const found = rest === '' ? 'the end of the file' : quoteJson(rest);
    const line = lineCounter(text)(Math.min(offset, text.trimEnd().length));
    throw InputError.at({ file, line }, `not valid JSON: expected ${expected}, but found ${found}`);
  }
}

/** In single quotes where it has double ones of its own. */
function quoteJson(text: string): string {
  return text.includes('"') ? `'${quote(text).slice(1, -1)}'` : quote(text);
}

/** Room for a map's groups and properties, each at their own limit, and little enough for any stack. */
const DEEPEST = 512;

/** `JSON.parse` takes any depth, at a high price in memory, and whatever walks its result overflows. */
function firstTooDeep(text: string): number {
  for (let at = 0, depth = 0, isInString = false; at < text.length; at++) {
    const mark = text[at];
    if (mark === '"') isInString = !isInString;
    else if (isInString) at += mark === '\\' ? 1 : 0;
    else if (mark === ']' || mark === '}') depth--;
    else if ((mark === '[' || mark === '{') && ++depth > DEEPEST) return at;
  }
  return -1;
}

const SPACE = /[ \t\n\r]*/y;
const SCALAR = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null/y;
/** Any characters but control codes, the quotation mark and the backslash; or one escape. */
const STRING_PART = /[ !#-[\]-\uffff]+|\\["\\/bfnrt]|\\u[\da-fA-F]{4}/y;

function findFault(text: string): { offset: number; expected: string } {
  const closers: string[] = [];
  let offset = 0;

  const match = (pattern: RegExp): boolean => {
    pattern.lastIndex = offset;
    if (!pattern.test(text)) return false;
    offset = pattern.lastIndex;
    return true;
  };
  const take = (mark: string): boolean => {
    match(SPACE);
    if (text[offset] !== mark) return false;
    offset++;
    return true;
  };
  const takeString = (): boolean => {
    if (!take('"')) return false;
    const start = offset - 1;
    while (match(STRING_PART));
    const isClosed = text[offset] === '"';
    offset = isClosed ? offset + 1 : start;
    return isClosed;
  };

  for (;;) {
    if (closers.at(-1) === '}') {
      if (!takeString()) return { offset, expected: 'a name in double quotes' };
      if (!take(':')) return { offset, expected: '":"' };
    }
    const closer = take('{') ? '}' : take('[') ? ']' : undefined;
    if (closer === undefined) {
      if (!takeString() && !match(SCALAR)) return { offset, expected: 'a value' };
    } else if (!take(closer)) {
      closers.push(closer);
      continue;
    }
    while (closers.length > 0 && take(closers[closers.length - 1])) closers.pop();
    match(SPACE);
    if (closers.length === 0) return { offset, expected: 'the end of the file' };
    if (!take(',')) return { offset, expected: `"," or "${closers.at(-1)}"` };
  }
}
