// A flow field over each 512 × 512 Moving AI map, towards the goal of its last scenario.
import assert from 'node:assert/strict';
import { Path } from 'rot-js';
import { cellsOf } from '../src/grid/grid.fixture.ts';
import { type Cell, flowField, Grid } from '../src/grid/index.ts';
import { type StepCosts, stepsFrom } from '../src/grid/reference.fixture.ts';
import { type MovingAiMap, readMovingAiMaps } from '../test/conformance/moving-ai.ts';
import { BareMap } from './bare-map.ts';
import { type Benchmark, compare, geometricMeans, type Row, race, timed } from './harness.ts';

export const run: Benchmark = async (dataDir) => {
  const maps = await readMovingAiMaps(dataDir);
  const rows = maps.filter(({ width, height }) => width === 512 && height === 512).flatMap(measure);
  assert(rows.length > 0, `${dataDir} has no 512 × 512 map`);
  return [...rows, ...geometricMeans(rows)];
};

function measure({ name, width, height, isOpen, scenarios }: MovingAiMap): Row[] {
  const grid = Grid.from(width, height, isOpen);
  const bare = new BareMap(grid);
  const { start, goal } = scenarios[scenarios.length - 1];
  checkAnswers(grid, bare, start, goal);

  const [ours, floor, rot] = race([
    timed(() => flowField(grid, [goal])),
    timed(() => bare.fill(goal)),
    timed(() => fillWithRot(bare, goal)),
  ]);
  return [
    compare(name, { ours, peer: floor, peerName: 'four-way fill (the floor)' }),
    compare(name, { ours, peer: rot, peerName: 'rot-js Dijkstra' }),
  ];
}

/** rot-js gets four directions: they are its faster setting, and with eight it cuts corners. */
function fillWithRot(bare: BareMap, goal: Cell) {
  const isOpen = (x: number, y: number) => bare.open[bare.indexOf({ x, y })] === 1;
  const dijkstra = new Path.Dijkstra(goal.x, goal.y, isOpen, { topology: 4 });
  // It searches only as far as it must, so ask for a cell that it will never reach.
  dijkstra.compute(-1, -1, () => {});
  return dijkstra;
}

function checkAnswers(grid: Grid, bare: BareMap, start: Cell, goal: Cell): void {
  const field = flowField(grid, [goal]);
  checkDistances(grid, goal, ({ x, y }) => field.distance(x, y), { straight: 10, diagonal: 14 });

  const steps = bare.fill(goal);
  const stepsLeft = (cell: Cell) =>
    steps[bare.indexOf(cell)] < 0 ? Infinity : steps[bare.indexOf(cell)];
  checkDistances(grid, goal, stepsLeft, { straight: 1, diagonal: Infinity });

  let rotCells = 0;
  fillWithRot(bare, goal).compute(start.x, start.y, () => rotCells++);
  assert.equal(rotCells - 1, stepsLeft(start));
}

/** Distances are the shortest exactly when each is the least that the cell's neighbours offer. */
function checkDistances(
  grid: Grid,
  goal: Cell,
  distance: (cell: Cell) => number,
  costs: StepCosts,
): void {
  for (const cell of cellsOf(grid)) {
    const isGoal = cell.x === goal.x && cell.y === goal.y;
    const offers = stepsFrom(grid, cell, costs).map((step) => distance(step.cell) + step.cost);
    assert.equal(distance(cell), isGoal ? 0 : Math.min(...offers));
  }
}
