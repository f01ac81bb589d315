import { expect, it } from 'vitest';
import * as classic from 'zod';
import * as mini from 'zod/mini';
import { checked } from './checked.ts';

const schemaOf = (validate) => ({ '~standard': { version: 1, validate } });

it.each([
  ['zod/mini', mini],
  ['zod', classic],
])('reads by a schema of %s, and names the wrong part', (_name, z) => {
  const schema = z.object({ sizes: z.array(z.number()) });
  expect(checked(schema, { sizes: [1], stray: true })).toEqual({ sizes: [1] });
  expect(() => checked(schema, { sizes: [1, '2'] })).toThrow(
    'sizes.1: expected number, received string',
  );
});

it("takes any library's Standard Schema", () => {
  const issues = [{ message: 'Too odd', path: [{ key: 'sizes' }, 0] }];
  const half = schemaOf((input) => (input % 2 === 0 ? { value: input / 2 } : { issues }));
  expect(checked(half, 4)).toBe(2);
  expect(() => checked(half, 3)).toThrow('sizes.0: too odd');
});

it('refuses a schema that has to be waited for', () => {
  const slow = schemaOf(async (value) => ({ value }));
  expect(() => checked(slow, 1)).toThrow('no async check');
});
