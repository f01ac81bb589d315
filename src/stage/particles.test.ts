import { expect, it } from 'vitest';
import { Particles } from './particles.ts';

const ORIGIN = { x: 0, y: 0 };

/** What a frame draws, before it ages the particles by some seconds. */
function frameOf(particles, seconds = 0) {
  const drawn = [];
  particles.draw({ draw: (_picture, x, y, look) => drawn.push({ x, y, ...look }) }, seconds);
  return drawn;
}

function burstOf(spray, from = ORIGIN) {
  const particles = new Particles(1000);
  particles.burst({}, spray, from);
  return particles;
}

function halfway(spray) {
  const particles = burstOf({ count: 1, life: 2, ...spray });
  frameOf(particles, 1);
  return frameOf(particles)[0];
}

const near = (values) =>
  Object.fromEntries(Object.entries(values).map(([key, value]) => [key, expect.closeTo(value)]));

it('flies quickly at first, arcs, grows and fades, where it has no curves', () => {
  const spray = { reach: 80, angle: Math.PI / 6, squash: 0.5, hop: 10, size: 2, growth: 3 };
  expect(halfway({ ...spray, spin: 8, alpha: 0.6, fade: 1 })).toMatchObject(
    near({ x: 35 * Math.sqrt(3), y: 7.5, scale: 5.5, rotation: 7, alpha: 0.3 }),
  );
});

it('follows a curve for each property', () => {
  const curves = {
    ...{ reach: [0, 1], angle: [0, Math.PI], size: [0, 3, 0], spin: [0.25], hop: [0, -2] },
    ...{ alpha: [0, 1, 0.5, 0], tint: [0xff0040, 0x0100c0] },
  };
  const spray = { reach: 80, angle: 0, hop: 10, size: 2, spin: 8, alpha: 0.8, curves };
  expect(halfway(spray)).toMatchObject({
    ...near({ x: 0, y: 50, scale: 6, rotation: 2, alpha: 0.6 }),
    tint: 0x800080,
  });
});

it.each([
  ['size', 'scale'],
  ['alpha', 'alpha'],
])('picks each particle its own %s from a range', (property, shown) => {
  const drawn = frameOf(burstOf({ count: 200, life: 1, [property]: [0.2, 0.6] }));
  const values = drawn.map((one) => one[shown]).sort((a, b) => a - b);
  expect(values[0]).toBeGreaterThanOrEqual(0.2);
  expect(values.at(-1)).toBeLessThanOrEqual(0.6);
  expect(values.at(-1) - values[0]).toBeGreaterThan(0.3);
});

it.each([30, 60, 144])('goes on at its rate for its duration, at %i frames a second', (rate) => {
  const particles = burstOf({ count: 5, rate: 20, duration: 1.5, life: 99 });
  const after = (seconds) => {
    for (let frame = 0; frame < seconds * rate; frame++) frameOf(particles, 1 / rate);
    return frameOf(particles).length;
  };
  expect([after(0), after(1), after(1), after(1)]).toEqual([5, 25, 35, 35]);
});

it('follows its source as it goes on, until it is cleared', () => {
  const source = { x: 0, y: 0 };
  const particles = burstOf({ count: 1, rate: 1, duration: 9, life: 99 }, source);
  source.x = 50;
  expect(frameOf(particles, 1).map(({ x }) => x)).toEqual([0, 50]);
  particles.clear();
  expect(frameOf(particles, 1)).toEqual([]);
});

it('streams at its rate, only while it is asked', () => {
  const particles = new Particles(1000);
  expect(() => particles.stream({}, { count: 4, life: 99 }, ORIGIN, 2)).toThrow('needs a "rate"');
  particles.stream({}, { count: 4, rate: 50, duration: 9, life: 99 }, ORIGIN, 2);
  expect(frameOf(particles, 1)).toHaveLength(100);
});
