import { randomBelow } from 'gridwright/math';

export const pick = (random, items) => items[randomBelow(random, items.length)];

const NUMBERS = `0 -0 1 -1 2 3 0.5 -0.5 1e-9 5e-324 63 65 255 256 513 4096 4097 65535 65536 1000000
  1000001 1000000000 2147483647 2147483648 -2147483649 4294967295 4294967296 9007199254740991
  9007199254740993 1e21 1e308 1e309 -1e309`.split(/\s+/);
const NAMES = '__proto__ constructor prototype toString valueOf length toJSON then $'.split(' ');
const ODD = [
  ...[
    '',
    ' ',
    '\n',
    '\r',
    '\t',
    '\0',
    '\u00a0',
    '\ufeff',
    '\u2028',
    '\ud83d',
    '😀',
    'İ',
    'é',
    '１',
  ],
  ...['NaN', 'Infinity', 'null', 'none', 'like', '1,000', '0,5', '10%', '0x10', '../..', '%ff'],
  ...'"\'\\/#:=,;.-+*&<>[](){}|~@',
];
const BRACKETS = [
  ...['[]', '()', '{}'].map((pair) => [...pair]),
  ['[', ']9'],
  ['{"a":', '}'],
  ['<group>', '</group>'],
];
/** Either side of the limit of nesting, and past what a stack holds. */
const depthOf = (random) => (randomBelow(random, 128) ? pick(random, [2, 3, 63, 65]) : 12_000);

const TOKEN = /-?\d+(?:\.\d+)?|[\p{L}_][\p{L}\d_-]*|\s+|./gsu;

function change(random, parts, isWanted, changed) {
  const start = randomBelow(random, parts.length);
  for (let step = 0; step < parts.length; step++) {
    const at = (start + step) % parts.length;
    if (!isWanted.test(parts[at])) continue;
    parts[at] = changed(parts[at]);
    break;
  }
  return parts;
}

const onTokens = (isWanted, changed) => (text, random, words) =>
  change(random, text.match(TOKEN) ?? [''], isWanted, (token) =>
    changed(token, random, words),
  ).join('');
const onLines = (changed) => (text, random) => {
  const lines = text.split('\n');
  return change(random, lines, /\S/, (line) => changed(line, random, lines)).join('\n');
};
const nest = (text, random) => {
  const [[open, close], depth] = [pick(random, BRACKETS), depthOf(random)];
  return open.repeat(depth) + text + close.repeat(depth);
};
const nudge = (number, random) => pick(random, [number + 1, number - 1, number * 2, -number]);

const OF_TEXT = [
  onTokens(/^-?\d/, (_, random) => pick(random, NUMBERS)),
  onTokens(/^-?\d/, (_, random) => pick(random, NUMBERS)),
  onTokens(/^-?\d/, (token, random) => nudge(Number(token), random)),
  onTokens(/^\p{L}/u, (_, random, words) => pick(random, words)),
  onTokens(/^\p{L}/u, (_, random) => pick(random, NAMES)),
  onTokens(/\S/, (_, random, words) => pick(random, words)),
  onTokens(/./s, (_, random) => pick(random, ODD)),
  onTokens(/./s, (token, random) => token + pick(random, ODD)),
  onTokens(/./s, (token, random) => token.repeat(pick(random, [0, 0, 2, 3, 70, 600]))),
  onTokens(/\S/, nest),
  onLines(() => ''),
  onLines((line) => `${line}\n${line}`),
  onLines((line, random, lines) => `${pick(random, lines)}\n${line}`),
  onLines((line, random) => (randomBelow(random, 4) ? line.toUpperCase() : nest(line, random))),
  // A name changed throughout is still known to whatever refers to it.
  (text, random, words) => text.replaceAll(pick(random, words), pick(random, NAMES)),
  (text, random) => text.slice(0, randomBelow(random, text.length)),
];

/** Stands for text that `JSON.stringify` cannot write, such as `1e309`. */
const SLOT = '\u0001slot';

/** Changes one value and leaves the syntax sound. */
function mutateJson(root, random, words) {
  const holder = { root };
  const slots = [];
  // Of a long list a few are enough, or its cells would take all the changes.
  const visit = (owner, key) => {
    slots.push([owner, key]);
    const value = owner[key];
    if (typeof value !== 'object' || value === null) return;
    const keys = Object.keys(value);
    const isLong = Array.isArray(value) && keys.length > 4;
    for (const inner of isLong ? [0, 1, 2].map(() => pick(random, keys)) : keys)
      visit(value, inner);
  };
  visit(holder, 'root');
  const [owner, key] = pick(random, slots);
  const [otherOwner, otherKey] = pick(random, slots);
  const [value, other] = [owner[key], JSON.stringify(otherOwner[otherKey])];
  const own = JSON.stringify(value);
  const name = () => JSON.stringify(pick(random, pick(random, [NAMES, ODD, words, words])));
  const ofItsType = () => {
    if (typeof value === 'number')
      return randomBelow(random, 3) ? pick(random, NUMBERS) : nudge(value, random);
    if (typeof value === 'boolean') return !value;
    if (typeof value === 'string')
      return randomBelow(random, 2)
        ? name()
        : JSON.stringify(pick(random, OF_TEXT)(value, random, words));
    if (Array.isArray(value))
      return JSON.stringify(pick(random, [[], value.slice(1), [...value, ...value.slice(-1)]]));
    return value === null || own === '{}' ? other : `{${name()}:${other},${own.slice(1)}`;
  };
  const written = pick(random, [
    ...[ofItsType, ofItsType, ofItsType, ofItsType, ofItsType],
    () => pick(random, ['null', 'true', '0', '""', '[]', '{}', '[null]', '{"toString":0}']),
    () => other,
    () => undefined,
    () => {
      const [[open, close], depth] = [pick(random, [BRACKETS[0], BRACKETS[4]]), depthOf(random)];
      return open.repeat(depth) + own + close.repeat(depth);
    },
  ])();
  owner[key] = written === undefined ? undefined : SLOT;
  return (JSON.stringify(holder.root) ?? '').replace(JSON.stringify(SLOT), () => written);
}

function jsonIn(text) {
  // A longer one may be nested too deep to walk.
  if (!/^\s*\{/.test(text) || text.length > 20_000) return undefined;
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function mutateBytes(bytes, random) {
  const at = randomBelow(random, bytes.length);
  const [head, tail] = [bytes.subarray(0, at), bytes.subarray(at)];
  const span = 1 + randomBelow(random, 16);
  const over = (put) => Buffer.concat([head, Buffer.from(put), tail.subarray(put.length)]);
  return pick(random, [
    () => over([tail[0] ^ (1 << randomBelow(random, 8))]),
    () => over([randomBelow(random, 256)]),
    () => over([tail[0] + pick(random, [1, -1])]),
    () => over(Array(pick(random, [1, 2, 4, 8])).fill(pick(random, [0, 0xff]))),
    () =>
      over(
        pick(random, [
          [0xff, 0xff, 0xff, 0x7f],
          [0, 0, 0, 0x80],
          [0, 0, 0, 0x0f],
        ]),
      ),
    () => Buffer.concat([head, tail.subarray(span)]),
    () => Buffer.concat([head, tail.subarray(0, span), tail]),
    () => head,
  ])();
}

/** The words of some texts, to be put in each other's places. */
export const wordsOf = (texts) => [
  ...new Set(texts.join(' ').match(/\p{L}[\p{L}\d-]{0,20}/gu)),
  'x',
];

/** Text or bytes with one to four changes, as bytes. */
export function mutate(content, random, words) {
  let mutant = content;
  for (let left = pick(random, [1, 1, 1, 1, 2, 2, 3, 4]); left > 0; left--) {
    if (typeof mutant !== 'string' || randomBelow(random, 16) === 0) {
      mutant = mutateBytes(Buffer.from(mutant), random);
      continue;
    }
    const json = randomBelow(random, 6) ? jsonIn(mutant) : undefined;
    mutant = json ? mutateJson(json, random, words) : pick(random, OF_TEXT)(mutant, random, words);
  }
  return Buffer.from(mutant);
}
