import { InputError } from 'gridwright/core';
import { quote } from 'gridwright/formats';

export interface Token {
  readonly text: string;
  readonly line: number;
}

export interface PdnGame {
  /** By their names in lower case. */
  readonly tags: Map<string, Token>;
  /** The main line, without its variations. */
  readonly moves: Token[];
}

const DEEPEST = 64;
/** The rule of forty moves ends any game well before this. */
const MOST_ITEMS = 100_000;

/** In the order in which they are tried. A result comes before a move, as `1-0` looks like one. */
const KINDS = {
  space: /\s+/y,
  comment: /\{[^}]*\}|[;%].*/y,
  tag: /\[\s*(\w+)\s*["“]((?:[^\\\n]|\\.){0,1000}?)["”]\s*\]/y,
  result: /(?:1\/2\s?-\s?1\/2|½-½|[12]-0|0-[012]|1-1)(?![\dx-])|\*/y,
  number: /\d+\s?(?:\.+|…)|\.+|…/y,
  move: /(\d{1,2}(?:[ \t]?[-–x×:][ \t]?\d{1,2}){1,12})(?!\d)(?:[!?*]+|\([!?]+\))?/iy,
  annotation: /\$\d+|[!?]+/y,
  open: /\(/y,
  close: /\)/y,
};

/** The tags and moves of a text's first game, and how many games follow it. Throws `InputError`. */
export function splitPdn(text: string, file: string): { game: PdnGame; others: number } {
  const game: PdnGame = { tags: new Map(), moves: [] };
  const variations: number[] = [];
  let hasEnded = false;
  let line = 1;
  let at = 0;

  while (at < text.length) {
    const [kind, match] = tokenAt(text, at) ?? [];
    if (kind === 'tag' && game.moves.length > 0) break;
    if (hasEnded && kind !== 'space' && kind !== 'comment') break;
    if (!match) throw InputError.at({ file, line }, faultAt(text, at));
    const isMainLine = variations.length === 0;

    if (kind === 'tag') {
      game.tags.set(match[1].toLowerCase(), { text: match[2].replace(/\\(.)/g, '$1'), line });
    } else if (kind === 'move' && isMainLine) game.moves.push({ text: match[1], line });
    else if (kind === 'result' && isMainLine) hasEnded = true;
    else if (kind === 'open') variations.push(line);
    else if (kind === 'close' && variations.pop() === undefined) {
      throw InputError.at({ file, line }, 'this ")" closes no variation');
    }
    if (variations.length > DEEPEST) {
      throw InputError.at({ file, line }, `variations nest deeper than the limit of ${DEEPEST}`);
    }
    if (game.moves.length + game.tags.size > MOST_ITEMS) {
      throw InputError.at({ file, line }, `a game may have ${MOST_ITEMS} moves and tags at most`);
    }
    for (const end = at + match[0].length; at < end; at++) if (text[at] === '\n') line++;
  }

  if (variations.length > 0) {
    throw InputError.at({ file, line: variations[0] }, 'this variation has no ")" to close it');
  }
  if (game.moves.length + game.tags.size === 0) {
    throw InputError.at({ file }, 'there is no game here; PDN looks like "1. 11-15 23-19"');
  }
  const rest = text.slice(at);
  let [headers, headerEnd] = [0, -2];
  for (const { 0: tagLine, index } of rest.matchAll(/^[ \t]*\[.*/gm)) {
    if (index > headerEnd + 1) headers++;
    headerEnd = index + tagLine.length;
  }
  return { game, others: Math.max(headers, rest === '' ? 0 : 1) };
}

function tokenAt(text: string, at: number): [string, RegExpExecArray] | undefined {
  for (const [kind, pattern] of Object.entries(KINDS)) {
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (match) return [kind, match];
  }
  return undefined;
}

function faultAt(text: string, at: number): string {
  if (text[at] === '{') return 'this comment has no "}" to close it';
  const [rest] = text.slice(at, at + 100).split('\n');
  if (text[at] === '[') return `${quote(rest)} is not a tag; a tag looks like [Black "Ada"]`;
  return `${quote(rest.split(/\s/)[0])} is not a move; a move looks like 11-15 or 9x18x27`;
}
