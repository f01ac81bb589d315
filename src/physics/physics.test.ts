import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  accelerate,
  bounce,
  capSpeed,
  coast,
  contactOf,
  drag,
  keepWithin,
  launch,
  move,
  moveAmong,
  pushOut,
  SpatialGrid,
  sweep,
  takeTouching,
  touches,
  wrap,
} from './index.ts';
import { cornersOf } from './shape.ts';

const between = (min, max) =>
  fc.integer({ min: min * 8, max: max * 8 }).map((eighths) => eighths / 8);
const placed = (reach, fields) =>
  fc.record({ x: between(-reach, reach), y: between(-reach, reach), ...fields });
const angle = fc.oneof(fc.constant(0), between(-4, 4));
const corners = fc
  .tuple(
    fc.uniqueArray(fc.nat(23), { minLength: 3, maxLength: 8 }),
    between(2, 20),
    between(2, 20),
    fc.boolean(),
  )
  .map(([steps, wide, tall, isReversed]) =>
    steps
      .toSorted((a, b) => (isReversed ? b - a : a - b))
      .map((step) => ({
        x: wide * Math.cos((step * Math.PI) / 12),
        y: tall * Math.sin((step * Math.PI) / 12),
      })),
  );
const circle = (reach) => placed(reach, { radius: between(1, 15) });
const shape = (reach) =>
  fc.oneof(
    circle(reach),
    placed(reach, { halfWidth: between(1, 20), halfHeight: between(1, 20), angle }),
    placed(reach, { corners, angle }),
  );
const forAll = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 500 });

/** How far a shape reaches in a direction. */
const supportOf = (one, x, y) =>
  one.radius
    ? one.x * x + one.y * y + one.radius
    : Math.max(...cornersOf(one).map((at) => at.x * x + at.y * y));
/** How far `a` must go in a direction to be wholly past `b`. */
const needed = (a, b, x, y) => supportOf(b, x, y) + supportOf(a, -x, -y);

describe('the push-out', () => {
  it('separates the shapes, and no direction has a shorter one', () => {
    let overlapping = 0;
    forAll(shape(15), shape(15), (a, b) => {
      const contact = contactOf(a, b);
      const turns = Array.from({ length: 720 }, (_, step) => (step * Math.PI) / 360);
      const shortest = Math.min(
        ...turns.map((turn) => needed(a, b, Math.cos(turn), Math.sin(turn))),
      );
      if (!contact) {
        // The directions are half a degree apart, so they may miss a narrow gap.
        expect(shortest).toBeLessThan(0.3);
        return;
      }
      overlapping++;
      expect(contact.depth).toBeLessThan(shortest + 1e-9);
      expect(needed(a, b, contact.normal.x, contact.normal.y)).toBeCloseTo(contact.depth, 9);
      pushOut(a, b);
      expect(touches(a, b)).toBe(false);
    });
    expect(overlapping).toBeGreaterThan(200);
  });

  it.each([
    [
      'concave',
      [
        [0, 0],
        [4, 0],
        [1, 1],
        [0, 4],
      ],
    ],
    ['concave', [0, 2, 4, 1, 3].map((step) => [Math.cos(step * 1.2566), Math.sin(step * 1.2566)])],
    [
      'not on one line',
      [
        [0, 0],
        [1, 1],
        [2, 2],
      ],
    ],
    [
      'in one place',
      [
        [0, 0],
        [0, 0],
        [2, 0],
        [0, 2],
      ],
    ],
  ])('refuses a polygon: %s', (message, points) => {
    const polygon = { x: 99, y: 99, corners: points.map(([x, y]) => ({ x, y })) };
    expect(() => touches({ x: 0, y: 0, radius: 1 }, polygon)).toThrow(message);
  });

  it('says what is wrong with a NaN, and with what is no shape', () => {
    const ball = { x: 0, y: 0, radius: 1 };
    expect(() => touches(ball, { ...ball, y: Number.NaN })).toThrow('A body is at (0, NaN)');
    const block = { x: 1e4, y: 0, halfWidth: 1, halfHeight: 1 };
    expect(() => touches(ball, { ...ball, radius: Number.NaN })).toThrow('a radius of NaN');
    expect(() => touches(ball, { ...block, angle: Number.NaN })).toThrow('an angle of NaN');
    expect(() => new SpatialGrid([{ ...block, radius: 9 }])).toThrow('just one of');
    expect(() => keepWithin({ x: 0, y: 0, width: 2, height: 2 }, {})).toThrow('halfWidth');
    expect(() => move(ball, 1)).toThrow('such as vx');
    expect(() => touches({ x: 0, y: 0, width: 2, height: 2 }, { x: 0, y: 0, radius: 1 })).toThrow(
      'halfWidth',
    );
  });
});

describe('a swept ball', () => {
  it('stops where small steps would first find it in the solid', () => {
    forAll(circle(40), shape(10), placed(90, {}), (ball, solid, way) => {
      fc.pre(!touches(ball, solid));
      const at = (share, more = 0) => ({
        x: ball.x + way.x * share,
        y: ball.y + way.y * share,
        radius: ball.radius + more,
      });
      const impact = sweep(ball, way, solid);
      for (let step = 0; step <= 60; step++) {
        expect(touches(at(((impact?.share ?? 1) * step) / 60, -1e-6), solid)).toBe(false);
      }
      if (!impact) return;
      const { normal } = contactOf(at(impact.share, 1e-6), solid);
      expect(normal.x * impact.normal.x + normal.y * impact.normal.y).toBeCloseTo(1, 6);
    });
  });

  it('never leaves a room of thin walls, at any speed', () => {
    const walls = [-1, 1].flatMap((side) => [
      { x: 50 * side, y: 0, halfWidth: 0.01, halfHeight: 50 },
      { x: 0, y: 50 * side, halfWidth: 50, halfHeight: 0.01 },
    ]);
    forAll(
      circle(30),
      shape(45),
      between(0, 7),
      fc.integer({ min: 1, max: 9 }),
      (start, thing, heading, power) => {
        const ball = { ...start };
        launch(ball, heading, 10 ** power);
        for (let tick = 0; tick < 5; tick++) moveAmong(ball, () => [...walls, thing], 1 / 60);
        expect(Math.max(Math.abs(ball.x), Math.abs(ball.y))).toBeLessThan(50 - ball.radius);
        expect(Math.hypot(ball.vx, ball.vy) / 10 ** power).toBeCloseTo(1, 9);
      },
    );
  });

  it('uses the rest of its time after a bounce', () => {
    const ball = { x: 0, y: 0, vx: 10, vy: 1, radius: 1 };
    const wall = { x: 8, y: 0, halfWidth: 1, halfHeight: 9 };
    const hits = [];
    moveAmong(
      ball,
      () => [wall],
      1,
      (solid) => hits.push(solid),
    );
    expect([ball, hits]).toEqual([{ x: 2, y: 1, vx: -10, vy: 1, radius: 1 }, [wall]]);
  });
});

it('finds in a spatial grid what trying every pair finds', () => {
  fc.assert(
    fc.property(
      fc.array(shape(120), { maxLength: 60, size: 'max' }),
      shape(160),
      (bodies, probe) => {
        const grid = new SpatialGrid(bodies);
        const names = (pairs) =>
          pairs.map((pair) => pair.map((body) => bodies.indexOf(body)).join());
        const all = bodies.flatMap((a, at) =>
          bodies.slice(at + 1).flatMap((b) => (touches(a, b) ? [[a, b]] : [])),
        );
        expect(names(grid.pairs())).toEqual(names(all));
        expect(grid.touching(probe)).toEqual(bodies.filter((body) => touches(probe, body)));
      },
    ),
    { seed: 1, numRuns: 60 },
  );
});

it('finds bodies in a grid that are huge or far away, also after their list has changed', () => {
  const [near, far, vast] = [
    [0, 1],
    [4e12, 1],
    [-2e12, 3e12],
  ].map(([x, radius]) => ({ x, y: 0, radius }));
  const twin = { ...far };
  const bodies = [
    near,
    far,
    ...Array.from({ length: 99 }, (_, y) => ({ x: 5e12, y: 9 * y, radius: 1 })),
    vast,
    twin,
  ];
  const grid = new SpatialGrid(bodies);
  expect(takeTouching(bodies, far)).toEqual([far, twin]);
  expect(bodies).toHaveLength(101);
  expect(grid.pairs()).toEqual([
    [near, vast],
    [far, twin],
  ]);
});

it('rests a turned block and a triangle on the floor by their own corners', () => {
  const plank = { x: 200, y: 999, halfWidth: 50, halfHeight: 5, angle: 0.001 };
  const wedge = {
    x: 200,
    y: 999,
    corners: [
      { x: -50, y: 5 },
      { x: 50, y: 5 },
      { x: 0, y: -20 },
    ],
  };
  for (const body of [plank, wedge]) keepWithin(body, { x: 0, y: 0, width: 400, height: 400 });
  expect([plank.y.toFixed(2), wedge.y]).toEqual(['394.95', 395]);
});

it.each([
  ['accelerate', (body) => accelerate(body, { x: 0, y: 1 }, 10, 0.5), { vx: 3, vy: 9 }],
  ['capSpeed', (body) => capSpeed(body, 2.5), { vx: 1.5, vy: 2 }],
  ['coast', (body) => coast(body, 5, 0.5), { vx: 1.5, vy: 2 }],
  ['coast to a stop', (body) => coast(body, 50, 1), { vx: 0, vy: 0 }],
  ['drag', (body) => drag(body, 2, 0.5), { vx: 1.5, vy: 2 }],
  ['bounce', (body) => bounce(body, { x: 0, y: -1 }, 0.5), { vx: 3, vy: -2 }],
  ['bounce while leaving', (body) => bounce(body, { x: 0, y: 1 }), { vx: 3, vy: 4 }],
  ['wrap', (body) => wrap(body, { x: 0, y: 0, width: 10, height: 10 }), { x: 2, y: 9 }],
  [
    'keepWithin',
    (body) => keepWithin(body, { x: 0, y: 0, width: 10, height: 10 }),
    { x: 9, y: 1, vx: 0, vy: 4 },
  ],
])('%s', (_name, act, expected) => {
  const body = { x: 12, y: -1, vx: 3, vy: 4, radius: 1 };
  act(body);
  expect(body).toMatchObject(expected);
});
