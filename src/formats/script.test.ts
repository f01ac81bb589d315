import { expect, test } from 'vitest';
import { faultsOf, utf8 } from './files.fixture.ts';
import { readScript } from './script.ts';

const read = (text) =>
  readScript({ path: 's.jsonl', bytes: utf8(text) }, { parse: (input) => input, clock: {} });

test('a key may be in capitals, and __proto__ is a key like any other', () => {
  const [{ line, tick, command }] = read(
    '\n{"Tick": 3, "TYPE": "a", "isLeader": 1, "__proto__": 2}',
  );
  expect([line, tick, ...Object.keys(command)]).toEqual([2, 3, 'type', 'isLeader', '__proto__']);
});

test('has all its faults reported at once', async () => {
  expect(await faultsOf(() => read('{"tick": 1, "Tick": 2}\n[]\n{"tick": "1,000"}\n{}'))).toEqual([
    's.jsonl:1: "tick" is given twice',
    's.jsonl:2: a line should be one command, in braces: {"type": …}',
    's.jsonl:3: the command has the tick "1,000"; it needs a whole number from 0',
    's.jsonl:4: the command has no "tick"; it needs a whole number from 0',
  ]);
});

test('a list of commands is named for what it is', () => {
  expect(() => read('[\n  {"tick": 0}\n]')).toThrow(/^s.jsonl:1: this is a JSON list;.*$/);
});

test('takes 1,000,000 commands and not one more', () => {
  expect(() => read('{"tick":0}\n'.repeat(1_000_002))).toThrow(
    's.jsonl:1000001: a script may hold 1,000,000 commands',
  );
});
