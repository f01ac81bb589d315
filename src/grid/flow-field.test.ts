import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellsOf, draw, drawn, scenes } from './grid.fixture.ts';
import { flowField, HEADING_X, HEADING_Y, NO_HEADING, NO_WAY } from './index.ts';
import { plainField } from './reference.fixture.ts';

/** The field towards each `G`, drawn as arrows. */
function arrows(...rows: string[]) {
  const { grid, marked } = drawn(...rows);
  const { headings } = flowField(grid, marked('G'));
  return draw(grid, (x, y) => '↑→↓←↗↘↙↖o'[headings[y * grid.width + x]]).join('/');
}

test('counts 10 a straight step and 14 a diagonal, and cuts no corner', () => {
  const { grid, marked } = drawn('......', '..#...', '...#..', '.....G');
  const field = flowField(grid, marked('G'));
  expect([field.distance(4, 3), field.distance(4, 2), field.distance(0, 1)]).toEqual([10, 14, 58]);
  expect(field.next(2, 2)).toEqual({ x: 2, y: 3 });
});

test('prefers a straight step to an equally short diagonal', () => {
  expect(arrows('....', '...G')).toBe('→→↘↓/→→→o');
});

test.each([
  ['up before right', '.G./G.G/.G.', '→o↓/o↑o/↑o↑'],
  ['right before down', '.../G.G/.G.', '↓↘↓/o→o/↑o↑'],
  ['down before left', '.../G../.G.', '↓↙↓/o↓↙/↑o←'],
  ['up-right before down-right', 'G.G/.../G.G', 'o→o/↑↗↑/o→o'],
  ['down-right before down-left', 'G../.../G.G', 'o←↓/↑↘↓/o→o'],
  ['down-left before up-left', 'G../.../G..', 'o←←/↑↙←/o←←'],
])('breaks ties %s', (_, map, expected) => {
  expect(arrows(...map.split('/'))).toBe(expected);
});

test('has no way from closed, cut-off and off-map cells', () => {
  const { grid, marked } = drawn('G#', '#.');
  const field = flowField(grid, marked('G'));
  expect([...field.distances]).toEqual([0, NO_WAY, NO_WAY, NO_WAY]);
  for (const [x, y] of [
    [1, 0],
    [1, 1],
    [-2, 1],
  ]) {
    expect([field.distance(x, y), field.next(x, y)]).toEqual([Infinity, undefined]);
  }
  expect([HEADING_X[NO_HEADING], HEADING_Y[NO_HEADING]]).toEqual([0, 0]);
});

test('leaves out goals that are closed or off the map', () => {
  const { grid, marked } = drawn('.#', '..');
  const field = flowField(grid, [...marked('#'), { x: 2, y: 0 }]);
  expect([...field.distances]).toEqual([NO_WAY, NO_WAY, NO_WAY, NO_WAY]);
});

test('refuses fractions', () => {
  const { grid } = drawn('..');
  expect(() => flowField(grid, [{ x: 0.5, y: 0 }])).toThrow('whole numbers');
  expect(() => flowField(grid, []).distance(0.5, 0)).toThrow('whole numbers');
  expect(() => flowField(grid, []).next(0, 0.5)).toThrow('whole numbers');
});

test('keeps its answers when the grid changes', () => {
  const { grid, marked } = drawn('..G');
  const field = flowField(grid, marked('G'));
  grid.setOpen(1, 0, false);
  expect(flowField(grid, marked('G')).distance(0, 0)).toBe(Infinity);
  expect([field.distance(0, 0), field.next(0, 0)]).toEqual([20, { x: 1, y: 0 }]);
});

test('equals plain Dijkstra with the tie rule', () => {
  const property = fc.property(scenes(24), ({ rows, goals }) => {
    const { grid } = drawn(...rows);
    const field = flowField(grid, goals);
    const plain = plainField(grid, goals, { straight: 10, diagonal: 14 });
    expect(cellsOf(grid).map(({ x, y }) => [field.distance(x, y), field.next(x, y)])).toEqual(
      cellsOf(grid).map((cell) => [plain.distance(cell), plain.next(cell)]),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 400 });
});
