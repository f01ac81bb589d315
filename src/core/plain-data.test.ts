import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Hasher, hashOf } from './hash.ts';
import { copy } from './plain-data.ts';
import { deserialise, serialise } from './serialise.ts';

const plain = fc.anything({
  key: fc.constantFrom('a', 'b', '$', 'value', '__proto__', 'constructor'),
  values: [
    fc.constantFrom(undefined, null, true, -0, Number.NaN, -Infinity),
    fc.double(),
    fc.string(),
    fc.int32Array(),
    fc.float64Array({ noNaN: true }),
  ],
});
const seeded = { seed: 1, numRuns: 300 };

describe('plain data', () => {
  it('is copied whole, and comes back whole from JSON text', () => {
    fc.assert(
      fc.property(plain, (value) => {
        const back = deserialise(JSON.parse(JSON.stringify(serialise(value))));
        expect(fc.stringify(back)).toBe(fc.stringify(value));
        expect(fc.stringify(copy(value))).toBe(fc.stringify(value));
      }),
      seeded,
    );
  });

  it('shares nothing with its copy', () => {
    const state = { list: [{ cells: Uint8Array.of(1) }] };
    copy(state).list[0].cells[0] = 2;
    expect(state.list[0].cells[0]).toBe(1);
  });

  it('names the part that cannot be saved', () => {
    expect(() => copy({ units: [{ seen: new Set() }] })).toThrow('state.units.0.seen is a Set');
    expect(() => copy({ act() {} })).toThrow('state.act is a Function');
    const loop = {};
    loop.self = loop;
    expect(() => copy(loop)).toThrow('state.self is an object that is also held elsewhere');
    const unit = {};
    expect(() => copy({ units: [unit], active: unit })).toThrow(
      'state.active is an object that is also',
    );
  });
});

describe('hashes', () => {
  it('ignore the order of keys, undefined properties and the sign of zero', () => {
    expect(hashOf({ a: 0, b: [2] })).toBe(hashOf({ c: undefined, b: [2], a: -0 }));
    expect(new Hasher().number(-0).finish()).toBe(new Hasher().number(0).finish());
  });

  it('tell near values apart', () => {
    const values = [
      1,
      1 + Number.EPSILON,
      '1',
      [1],
      [[1]],
      [1, 2],
      [2, 1],
      ['1,2'],
      { a: 1 },
      { b: 1 },
    ];
    values.push(null, 'null', [], {}, Uint8Array.of(1), Int8Array.of(1), Uint8Array.of(2));
    expect(new Set(values.map(hashOf)).size).toBe(values.length);
  });
});
