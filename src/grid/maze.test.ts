import fc from 'fast-check';
import { expect, it } from 'vitest';
import { seedRandom } from '../math/index.ts';
import { flowField } from './flow-field.ts';
import { cellsOf } from './grid.fixture.ts';
import { growMaze } from './maze.ts';

it('joins every room, inside a closed border, with as many loops as asked for', () => {
  const [side, share] = [fc.integer({ min: 1, max: 12 }), fc.constantFrom(0, 0.1, 0.5, 1)];
  fc.assert(
    fc.property(side, side, fc.nat(), share, share, (width, height, seed, winding, loops) => {
      const maze = growMaze({ width, height }, seedRandom(seed), { winding, loops });
      const field = flowField(maze, [{ x: 1, y: 1 }]);
      const open = cellsOf(maze).filter(({ x, y }) => maze.isOpen(x, y));
      expect(open.filter(({ x, y }) => x % 2 && y % 2)).toHaveLength(width * height);
      expect(open.filter(({ x, y }) => field.distance(x, y) === Infinity)).toEqual([]);
      expect(open.filter(({ x, y }) => x % (2 * width) === 0 || y % (2 * height) === 0)).toEqual(
        [],
      );
      expect(open).toHaveLength(
        2 * width * height - 1 + Math.round(loops * (width - 1) * (height - 1)),
      );
    }),
    { seed: 1, numRuns: 200 },
  );
});
