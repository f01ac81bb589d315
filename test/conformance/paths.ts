import { findPath, Grid } from '../../src/grid/index.ts';
import { walkedLength } from '../../src/grid/reference.fixture.ts';
import type { Findings } from './check.ts';
import { readMovingAiMaps, type Scenario, TOLERANCE } from './moving-ai.ts';

/** Every Moving AI scenario must give a legal path of the published length. */
export async function checkPaths(dataDir: string): Promise<Findings> {
  let passed = 0;
  const failures: string[] = [];
  for (const { name, width, height, isOpen, scenarios } of await readMovingAiMaps(dataDir)) {
    const grid = Grid.from(width, height, isOpen);
    for (const [index, scenario] of scenarios.entries()) {
      const fault = findFault(grid, scenario);
      if (fault) failures.push(`${name}, scenario ${index + 1}: ${fault}`);
      else passed++;
    }
  }
  return { passed, failures };
}

function findFault(grid: Grid, { start, goal, shortest }: Scenario): string | undefined {
  const path = findPath(grid, start, goal);
  if (!path) return 'no path was found';
  const isShortest = Math.abs(path.length - shortest) <= TOLERANCE;
  if (!isShortest) return `the length is ${path.length}, not ${shortest}`;
  const walked = walkedLength(grid, path.cells, start, goal);
  if (Number.isNaN(walked)) return 'the cells are not a legal path from start to goal';
  if (Math.abs(walked - path.length) > 1e-6)
    return `the cells measure ${walked}, not ${path.length}`;
  return undefined;
}
