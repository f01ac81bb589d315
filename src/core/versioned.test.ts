import { expect, it } from 'vitest';
import * as z from 'zod/mini';
import { checkFormat, versioned } from './versioned.ts';

const versions = {
  noun: 'hat',
  version: 3,
  migrations: {
    1: ({ colour }) => ({ colours: [colour] }),
    2: (older) => ({ ...older, feathers: older.colours.length }),
  },
};
const HAT = versioned(versions, z.object({ colours: z.array(z.string()), feathers: z.int() }));
const today = { version: 3, colours: ['red'], feathers: 1 };

it.each([{ version: 1, colour: 'red' }, { version: 2, colours: ['red'] }, today])(
  'brings version $version up to date, and leaves what was stored alone',
  (stored) => expect(HAT.read(Object.freeze(stored))).toEqual(today),
);

it('does not show the version to the schema, which may be strict', () => {
  const { read } = versioned({ noun: 'cap', version: 1 }, z.strictObject({ size: z.int() }));
  expect(read({ version: 1, size: 7 })).toEqual({ version: 1, size: 7 });
});

it("marks a new value with today's version", () => {
  expect(HAT.stamp({ colours: ['red'], feathers: 1 })).toEqual(today);
});

it.each([
  [{ ...today, version: 4 }, 'this hat has version 4, and this Gridwright reads up to 3'],
  [{ ...today, version: 0 }, 'version: expected 3'],
  [{ version: '1', colour: 'red' }, 'version: expected 3'],
  [{ version: 1, colour: 7 }, 'colours.0: expected string'],
  [null, 'expected object'],
])('refuses %j', (stored, message) => {
  expect(() => HAT.read(Object.freeze(stored))).toThrow(message);
});

it('takes a file the same way', () => {
  const read = (input) => checkFormat({ ...versions, name: 'a-hat' }, input, 'hat.json');
  expect(read({ format: 'a-hat', version: 1, colour: 'red' })).toEqual({
    format: 'a-hat',
    ...today,
  });
  expect(() => read({ format: 'a-hat', version: 4 })).toThrow('hat.json: this hat has version 4');
  expect(() => read({ version: 1 })).toThrow('hat.json: this is not a hat');
});
