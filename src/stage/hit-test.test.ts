import { Container, Graphics } from 'pixi.js';
import { expect, it, vi } from 'vitest';
import { hitTest } from './hit-test.ts';

// PixiJS asks for it as it loads, and Node 20 has none.
vi.hoisted(() => vi.stubGlobal('navigator', { userAgent: '' }));

it('finds the frontmost visible shape under a point, through turns and scales', () => {
  const [floor, bar, hidden] = [50, 2, 50].map((height, label) =>
    new Graphics({ label: `${label}` }).rect(0, 0, 50, height).fill(0),
  );
  hidden.visible = false;
  const arm = new Container({ children: [bar], x: 10, rotation: Math.PI / 2 });
  const world = new Container({ children: [floor, arm, hidden], scale: 2 });
  expect(
    [
      [18, 80],
      [60, 2],
      [101, 2],
    ].map(([x, y]) => hitTest(world, { x, y })?.label),
  ).toEqual(['1', '0', undefined]);
});
