import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Camera } from './camera.ts';
import { Chunks } from './chunks.ts';
import { Pacer } from './pacer.ts';

describe('the pacer', () => {
  it.each([
    [30, 1],
    [60, 1],
    [144, 1],
    [144, 2],
  ])('runs the same ticks at %i frames a second and speed %i', (rate, speed) => {
    const pacer = new Pacer(60);
    let ticks = 0;
    for (let frame = 0; frame < rate * 10; frame++) ticks += pacer.ticksFor(1 / rate, speed);
    expect(ticks + pacer.fraction).toBeCloseTo(600 * speed, 6);
  });

  it('does not race to catch up after a stall', () => {
    const pacer = new Pacer(60);
    expect([pacer.ticksFor(3600), pacer.ticksFor(0)]).toEqual([15, 0]);
  });
});

describe('the camera', () => {
  const bounds = { x: -4, y: -4, width: 44, height: 30 };
  function camera() {
    const made = new Camera();
    made.resize(1280, 720);
    made.limit({ bounds, leastZoom: 10, mostZoom: 100 });
    made.lookAt({ x: 18, y: 11 }, 50);
    return made;
  }

  it('stays within its bounds, or is centred on them where it sees more', () => {
    const pixels = fc.integer({ min: -3000, max: 3000 });
    const move = fc.oneof(
      fc.tuple(fc.constant('panBy'), pixels, pixels),
      fc.tuple(fc.constant('resize'), fc.integer({ min: 1, max: 9000 }), fc.nat(9000)),
      fc.tuple(
        fc.constant('zoomBy'),
        fc.constantFrom(0.1, 0.9, 1.1, 9),
        fc.record({ x: pixels, y: pixels }),
      ),
    );
    fc.assert(
      fc.property(fc.array(move), (moves) => {
        const moved = camera();
        for (const [method, ...values] of moves) {
          moved[method](...values);
          const { x, y, width, height } = moved.view;
          for (const [before, after] of [
            [x + 4, 40 - x - width],
            [y + 4, 26 - y - height],
          ]) {
            if (before + after < 0) expect(before).toBeCloseTo(after);
            else expect(Math.min(before, after)).toBeGreaterThan(-1e-9);
          }
        }
      }),
      { seed: 1 },
    );
  });

  it('zooms about the pointer', () => {
    const zoomed = camera();
    const pointer = { x: 300, y: 200 };
    const under = zoomed.toWorld(pointer);
    zoomed.zoomBy(5, pointer);
    expect(zoomed.zoom).toBe(100);
    expect(zoomed.toScreen(under)).toEqual({ x: expect.closeTo(300), y: expect.closeTo(200) });
  });

  it('reveals a point with the least movement', () => {
    const moved = camera();
    moved.reveal({ x: 33, y: 11 }, 80);
    expect(moved.toScreen({ x: 33, y: 11 })).toEqual({
      x: expect.closeTo(1200),
      y: expect.closeTo(360),
    });
  });
});

it('makes each chunk once while it is near, and frees it when it is far', () => {
  const log = [];
  const make = ({ x }) => log.push(`make ${x}`) && x;
  const chunks = new Chunks(8, make, (x) => log.push(`free ${x}`));
  const at = (x) => chunks.within({ x, y: 1, width: 4, height: 4 });
  expect([at(-2), at(1), at(-2), at(100)]).toEqual([[-8, 0], [0], [-8, 0], [96]]);
  expect(log).toEqual(['make -8', 'make 0', 'free -8', 'free 0', 'make 96']);
});
