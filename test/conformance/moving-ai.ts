// Reads the Moving AI Lab's grid benchmarks: N. R. Sturtevant, "Benchmarks for Grid-Based
// Pathfinding", IEEE TCIAIG 4(2), 2012.
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Cell } from '../../src/grid/index.ts';

/** The published lengths are rounded, some to two decimals. */
export const TOLERANCE = 0.01;

export interface Scenario {
  readonly start: Cell;
  readonly goal: Cell;
  readonly shortest: number;
}

export interface MovingAiMap {
  readonly name: string;
  readonly width: number;
  readonly height: number;
  readonly isOpen: (x: number, y: number) => boolean;
  readonly scenarios: readonly Scenario[];
}

/** Every map in `dataDir/movingai` that has scenarios, in order of name. */
export async function readMovingAiMaps(dataDir: string): Promise<MovingAiMap[]> {
  const folder = join(dataDir, 'movingai');
  const files = (await readdir(folder)).filter((file) => file.endsWith('.map.scen')).sort();
  if (files.length === 0) throw new Error(`${folder} has no .map.scen files`);
  return Promise.all(files.map((file) => readMap(folder, file.slice(0, -'.map.scen'.length))));
}

async function readMap(folder: string, name: string): Promise<MovingAiMap> {
  const mapLines = await readLines(join(folder, `${name}.map`));
  const rows = mapLines.slice(mapLines.indexOf('map') + 1);
  const [_version, ...scenarioLines] = await readLines(join(folder, `${name}.map.scen`));
  return {
    name,
    width: rows[0].length,
    height: rows.length,
    isOpen: (x, y) => '.GS'.includes(rows[y][x]),
    scenarios: scenarioLines.map(readScenario),
  };
}

function readScenario(line: string): Scenario {
  const [startX, startY, goalX, goalY, shortest] = line.split(/\s+/).slice(-5).map(Number);
  return { start: { x: startX, y: startY }, goal: { x: goalX, y: goalY }, shortest };
}

async function readLines(file: string): Promise<string[]> {
  const lines = (await readFile(file, 'utf8')).split('\n');
  return lines.map((line) => line.trim()).filter((line) => line !== '');
}
