import { type FilePlace, Problems } from '../core/index.ts';
import { BadValue } from './catalog/bad-value.ts';
import { parseNumber } from './catalog/parse-number.ts';
import { filledLines } from './lines.ts';
import { INSTRUMENTS, type Instrument } from './mml-tune.ts';
import { quote, unknownWord } from './wording.ts';

/** The most commands in a tune, both as written and with its repeats written out. */
export const MOST_COMMANDS = 100_000;
/** Past this the file is no tune at all. */
const MOST_ERRORS = 50;

/** `8.` is an eighth with one dot. Without a division, the one set by `l` holds. */
export interface Length {
  readonly division?: number;
  readonly dots: number;
}

type Action =
  | { readonly type: 'note'; readonly semitone: number; readonly length: Length }
  | { readonly type: 'rest' | 'lengthen' | 'length'; readonly length: Length }
  | { readonly type: NumberedType | 'shift-octave' | 'end-repeat'; readonly value: number }
  | { readonly type: 'instrument'; readonly instrument: Instrument }
  | { readonly type: 'tie' | 'begin-repeat' | 'end-voice' };

export type Command = Action & { readonly place: FilePlace };

const NUMBERED = {
  o: { type: 'octave', least: 0, most: 8 },
  t: { type: 'tempo', least: 20, most: 400 },
  v: { type: 'volume', least: 0, most: 15 },
  q: { type: 'gate', least: 1, most: 8 },
} as const;

type NumberedType = (typeof NUMBERED)[keyof typeof NUMBERED]['type'];

const SIGNS: Partial<Record<string, Action>> = {
  '>': { type: 'shift-octave', value: 1 },
  '<': { type: 'shift-octave', value: -1 },
  '&': { type: 'tie' },
  '[': { type: 'begin-repeat' },
  ';': { type: 'end-voice' },
  ',': { type: 'end-voice' },
};

/** A letter's place here is its semitone above C. */
const SCALE = 'c d ef g a b';

/** A comment, an instrument, or a sign with the accidental, number and dots that it may take. */
const TOKEN = /(?:#|\/\/).*|@\s*[a-z]*|([a-g][-+#♯♭]?|[rlotvq^\]])(?:\s*(\d+))?(\.*)|[^\s|]\d*/giu;

/** Splits MML into commands, and reports all that are misspelt or out of range at once. */
export function commandsOf(text: string, file: string): Command[] {
  const problems = new Problems();
  const commands: Command[] = [];
  for (const { token, line } of tokensOf(text)) {
    const place = { file, line };
    if (commands.length === MOST_COMMANDS) {
      problems.error(place, `the tune has more than ${MOST_COMMANDS} commands, which is the limit`);
      break;
    }
    try {
      commands.push({ ...toAction(token), place });
    } catch (error) {
      if (!(error instanceof BadValue)) throw error;
      problems.error(place, error.message);
      if (problems.errors === MOST_ERRORS) break;
    }
  }
  problems.throwIfErrors();
  return commands;
}

function* tokensOf(text: string): Generator<{ token: RegExpExecArray; line: number }> {
  for (const { text: lineText, line } of filledLines(text)) {
    for (const token of lineText.matchAll(TOKEN)) {
      if (!/^(?:#|\/\/)/.test(token[0])) yield { token, line };
    }
  }
}

function toAction([token, head = '', digits = '', dots = '']: RegExpExecArray): Action {
  if (token.startsWith('@')) return toInstrument(token.slice(1).trim());
  const [letter, accidental] = head.toLowerCase();
  const whole = (what: string, least: number, most: number) =>
    parseNumber(digits + dots, `the ${what} in ${quote(token)}`, { least, most, whole: true });

  switch (letter) {
    case undefined:
      return SIGNS[token] ?? refuse(`${quote(token)} is not a note or a command`);
    case 'o':
    case 't':
    case 'v':
    case 'q': {
      const { type, least, most } = NUMBERED[letter];
      if (digits === '') refuse(`${quote(token)} needs a number from ${least} to ${most} after it`);
      return { type, value: whole(type, least, most) };
    }
    case ']':
      return { type: 'end-repeat', value: token === ']' ? 2 : whole('count', 1, 999) };
    case 'l':
      if (digits === '') refuse(`${quote(token)} needs a length after it, as in "l8"`);
      return { type: 'length', length: toLength(token, digits, dots) };
    case 'r':
      return { type: 'rest', length: toLength(token, digits, dots) };
    case '^':
      return { type: 'lengthen', length: toLength(token, digits, dots) };
    default: {
      const shift = accidental === undefined ? 0 : '-♭'.includes(accidental) ? -1 : 1;
      const semitone = SCALE.indexOf(letter) + shift;
      return { type: 'note', semitone, length: toLength(token, digits, dots) };
    }
  }
}

function toInstrument(name: string): Action {
  const instrument = INSTRUMENTS.find((known) => known === name.toLowerCase());
  if (!instrument) refuse(unknownWord(name, 'an instrument', INSTRUMENTS));
  return { type: 'instrument', instrument };
}

function toLength(token: string, digits: string, dots: string): Length {
  if (dots.length > 3) refuse(`${quote(token)} has more than three dots`);
  if (digits === '') return { dots: dots.length };
  const range = { least: 1, most: 96, whole: true };
  return {
    division: parseNumber(digits, `the length in ${quote(token)}`, range),
    dots: dots.length,
  };
}

function refuse(message: string): never {
  throw new BadValue(message);
}
