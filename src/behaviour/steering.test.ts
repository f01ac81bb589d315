import { expect, it } from 'vitest';
import { seek } from './steering.ts';

const AGILITY = { speed: 10, acceleration: 5 };

it('changes the velocity by no more than it can, until it points at the target', () => {
  const body = { x: 0, y: 0, vx: 0, vy: 0 };
  seek(body, { x: 30, y: 40 }, AGILITY, 1);
  expect(body).toMatchObject({ vx: 3, vy: 4 });
  seek(body, { x: 30, y: 40 }, AGILITY, 9);
  expect(body).toMatchObject({ vx: 6, vy: 8 });
});

it('stays at rest on its target', () => {
  const body = { x: 2, y: 2, vx: 0, vy: 0 };
  seek(body, { x: 2, y: 2 }, AGILITY, 1);
  expect(body).toMatchObject({ vx: 0, vy: 0 });
});
