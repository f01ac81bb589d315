import fc from 'fast-check';
import { flowField, Grid } from 'gridwright/grid';
import { randomBetween, seedRandom } from 'gridwright/math';
import { expect, it } from 'vitest';
import { Alarms } from './alarms.ts';
import { Area } from './area.ts';
import { Courses } from './courses.ts';
import { Crowd } from './crowd.ts';
import { noEnemies } from './enemies.ts';
import { outlookOf } from './outlook.ts';

/** Maps of up to three words a row, from nearly empty to packed, with some enemies dead. */
const scenes = fc
  .record({
    width: fc.constantFrom(1, 9, 31, 32, 33, 64, 70),
    height: fc.integer({ min: 1, max: 9 }),
    count: fc.constantFrom(0, 3, 40, 900),
    before: fc.constantFrom(0, 40, 900),
    seed: fc.nat(),
  })
  .map(({ width, height, count, before, seed }) => {
    const random = seedRandom(seed);
    const grid = Grid.from(width, height, () => true);
    const [enemies, courses] = [noEnemies(900), new Courses(width)];
    courses.fit(900);
    const crowd = new Crowd(grid, enemies, courses);
    // What an earlier tick has left must not show.
    for (const living of [before, count]) {
      enemies.count = living;
      for (let enemy = 0; enemy < living; enemy++) {
        const [x, y] = [randomBetween(random, 0, width), randomBetween(random, 0, height)];
        [enemies.x[enemy], enemies.y[enemy], enemies.health[enemy]] = [x, y, enemy % 7];
        courses.spot[enemy] = (y << courses.shift) | x;
      }
      crowd.sort();
    }
    const areas = Array.from({ length: 20 }, () => {
      const [x, y] = [randomBetween(random, 0, width), randomBetween(random, 0, height)];
      const area = new Area(width, height).around(x, y, randomBetween(random, 0, 6) ** 2);
      const within = [...Array(count).keys()].filter(
        (at) =>
          enemies.health[at] > 0 && Math.hypot(enemies.x[at] - x, enemies.y[at] - y) <= area.radius,
      );
      return { area, within };
    });
    return {
      crowd,
      enemies,
      courses,
      grid,
      areas,
      field: flowField(grid, [{ x: width >> 1, y: 0 }]),
    };
  });

const forRandomScenes = (check) => fc.assert(fc.property(scenes, check), { seed: 1, numRuns: 150 });

it('gathers those that a look at every enemy would', () => {
  forRandomScenes(({ crowd, areas }) => {
    for (const { area, within } of areas) {
      const found = crowd.gatherIn(area);
      expect([...crowd.gathered.slice(0, found).sort()]).toEqual(within);
    }
  });
});

it('picks the foremost that a look at every enemy would', () => {
  forRandomScenes(({ crowd, enemies: { x, y }, areas, field }) => {
    const wayOf = (enemy) => field.distance(x[enemy] | 0, y[enemy] | 0);
    for (const { area, within } of areas) {
      expect(crowd.foremost(area, outlookOf(area, field))).toBe(
        within.toSorted((a, b) => wayOf(a) - wayOf(b))[0] ?? -1,
      );
    }
  });
});

it('raises the alarm of every tower that has somebody in its area, and not of all', () => {
  let calm = 0;
  forRandomScenes(({ grid, courses, enemies, areas }) => {
    courses.count = enemies.count;
    const towers = [...areas, ...areas];
    const raised = new Alarms(grid, towers).raisedBy(courses);
    const unalarmed = towers.filter((_, at) => (raised & (1 << at)) === 0);
    expect(unalarmed.flatMap(({ within }) => within)).toEqual([]);
    calm += enemies.count > 0 ? unalarmed.length : 0;
  });
  expect(calm).toBeGreaterThan(100);
});
