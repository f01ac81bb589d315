// "Would a tower here close the way?", asked of every cell of a 128 × 128 maze of towers.
import assert from 'node:assert/strict';
import { cellsOf } from '../src/grid/grid.fixture.ts';
import { type Cell, findChokepoints, Grid } from '../src/grid/index.ts';
import { BareMap } from './bare-map.ts';
import { type Benchmark, compare, race, timed } from './harness.ts';

const SIDE = 128;
const CASTLE = { x: SIDE - 1, y: SIDE / 2 };
const LAIRS = [0, SIDE / 2, SIDE - 1].map((y) => ({ x: 0, y }));

/** Every eighth column is a wall with one gap, at the top and the bottom by turns. */
function isOpen(x: number, y: number): boolean {
  return x % 8 !== 4 || y === (x % 16 === 4 ? 0 : SIDE - 1);
}

export const run: Benchmark = async () => {
  const grid = Grid.from(SIDE, SIDE, isOpen);
  const bare = new BareMap(grid);
  const steps = bare.fill(CASTLE);
  const sites = cellsOf(grid).filter(
    ({ x, y }) => isOpen(x, y) && (x !== CASTLE.x || y !== CASTLE.y),
  );

  const inOnePass = () => {
    const chokepoints = findChokepoints(grid, [CASTLE], LAIRS);
    return sites.filter(({ x, y }) => chokepoints.has(x, y));
  };
  const closesTheWay = (site: Cell) => {
    bare.open[bare.indexOf(site)] = 0;
    bare.fill(CASTLE, steps);
    bare.open[bare.indexOf(site)] = 1;
    return LAIRS.some((lair) => steps[bare.indexOf(lair)] < 0);
  };
  const byTrial = () => sites.filter(closesTheWay);

  assert(inOnePass().length > LAIRS.length, 'the gaps in the walls must be chokepoints');
  assert.deepEqual(inOnePass(), byTrial());

  const [ours, peer] = race([timed(inOnePass), timed(byTrial)]);
  return [compare(`${SIDE} × ${SIDE}`, { ours, peer, peerName: 'a bare four-way fill a cell' })];
};
