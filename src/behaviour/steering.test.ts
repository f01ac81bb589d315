import { expect, it } from 'vitest';
import { distance, seedRandom } from '../math/index.ts';
import { move } from '../physics/index.ts';
import { arrive, blend, flee, flock, keepFormation, seek, steer, wander } from './index.ts';

const AGILITY = { speed: 10, acceleration: 5 };

it('changes the velocity by no more than it can, until it points at the target', () => {
  const body = { x: 0, y: 0, vx: 0, vy: 0 };
  steer(body, seek(body, { x: 30, y: 40 }), AGILITY, 1);
  expect(body).toMatchObject({ vx: 3, vy: 4 });
  steer(body, seek(body, { x: 30, y: 40 }), AGILITY, 9);
  expect(body).toMatchObject({ vx: 6, vy: 8 });
});

it('stays at rest on its target', () => {
  const body = { x: 2, y: 2, vx: 0, vy: 0 };
  steer(body, seek(body, { x: 2, y: 2 }), AGILITY, 1);
  expect(body).toMatchObject({ vx: 0, vy: 0 });
});

function fly(bodies, courseOf, seconds = 30) {
  for (let tick = 0; tick < 60 * seconds; tick++) {
    for (const body of bodies) steer(body, courseOf(body), { speed: 10, acceleration: 40 }, 1 / 60);
    for (const body of bodies) move(body, 1 / 60);
  }
  return bodies;
}
const at = (x, y, vx = 0, vy = 0) => ({ x, y, vx, vy });

it('arrives and stands, flees, and is no faster for a heavy blend', () => {
  expect(
    distance(fly([at(0, 0)], (body) => arrive(body, { x: 30, y: 40 }, 10))[0], { x: 30, y: 40 }),
  ).toBeLessThan(0.01);
  expect(fly([at(1, 0)], (body) => blend([flee(body, at(0, 0)), 50]))[0]).toMatchObject({
    vx: 10,
    vy: 0,
  });
});

it("holds a slot that turns with its leader's heading", () => {
  const leader = { x: 10, y: 10, angle: Math.PI / 2 };
  const [wing] = fly([at(0, 0)], (body) => keepFormation(body, leader, { x: -5, y: 3 }, 10));
  expect(distance(wing, { x: 7, y: 5 })).toBeLessThan(0.01);
});

it('gathers a flock that flies one way and keeps its distance', () => {
  const birds = [at(0, 0, 9, 0), at(60, 0, 0, 9), at(0, 70, 5, 5), at(1, 1, -3, 0)];
  fly(birds, (bird) => flock(bird, birds, 10));
  for (const other of birds.slice(1)) {
    expect(distance(birds[0], other)).toSatisfy((apart) => apart > 7 && apart < 20);
    expect(other.vx).toBeCloseTo(birds[0].vx, 1);
    expect(other.vy).toBeCloseTo(birds[0].vy, 1);
  }
});

it('wanders by small turns, and by its seed alone', () => {
  const courses = (seed) => {
    const [body, random] = [{ whim: 0 }, seedRandom(seed)];
    return Array.from({ length: 50 }, () => wander(body, random, 0.1));
  };
  const steps = courses(1)
    .slice(1)
    .map((course, step) => distance(course, courses(1)[step]));
  expect(Math.max(...steps)).toSatisfy((most) => most > 0.05 && most <= 0.1);
  expect(courses(2)).not.toEqual(courses(1));
});
