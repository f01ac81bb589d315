import { Problems } from 'gridwright/core';
import { Pack } from 'gridwright/formats';
import { formatProblem } from '../../../core/problem.ts';
import { readPack } from './read-pack.ts';

export const ARCHER = 'tower archer/shot arrow/cost 40/range 3/reload 0.75/speed 14';
export const ORC = 'unit orc/health 38/speed 1/bounty 5';
export const LEVEL = 'level 1/gold 200/lives 5/wave orc 1 1';

const SMALLEST = {
  'towers.txt': ARCHER,
  'units.txt': ORC,
  'waves.txt': LEVEL,
  'map1.txt': 'L..CC',
};

/** Reads the smallest pack with some files replaced or, by `null`, removed. `/` ends a line. */
export async function read(changes = {}, shipped = []) {
  const files = Object.entries({ ...SMALLEST, ...changes })
    .filter(([, text]) => text !== null)
    .map(([path, text]) => [path, path.endsWith('.txt') ? text.replaceAll('/', '\n') : text])
    .map(([path, text]) => [path, new TextEncoder().encode(text)]);
  const problems = new Problems();
  const { levels } = await readPack(new Pack(new Map(files)), problems, shipped);
  return { levels, data: levels[0]?.data, faults: problems.list.map(formatProblem) };
}

export const faultsIn = async (changes) => (await read(changes)).faults;
