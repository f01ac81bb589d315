import { readdir, readFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { Pack, type PackFile } from 'gridwright/formats';
import { isPackFile } from '../../src/formats/is-pack-file.ts';
import type { Findings } from './check.ts';

const EXPECTED = '.expected.json';

type Summary = Record<string, unknown>;

/** Compares each `NAME.expected.json` under a folder with the summary of `NAME` + `ending`. */
export async function checkExpected(
  folder: string,
  ending: string,
  summarise: (file: PackFile, pack: Pack) => Summary | Promise<Summary>,
): Promise<Findings> {
  const files = await loadFiles(folder);
  const pack = new Pack(files);
  const failures: string[] = [];
  let passed = 0;
  for (const [expectedPath, json] of files) {
    if (!expectedPath.endsWith(EXPECTED)) continue;
    const path = expectedPath.slice(0, -EXPECTED.length) + ending;
    try {
      const bytes = files.get(path);
      if (!bytes) throw new Error('the file is missing');
      compare(await summarise({ path, bytes }, pack), JSON.parse(json.toString()));
      passed++;
    } catch (error) {
      failures.push(`${path}: ${error instanceof Error ? error.message : error}`);
    }
  }
  return { passed, failures };
}

async function loadFiles(folder: string): Promise<Map<string, Buffer>> {
  const files = new Map<string, Buffer>();
  for (const name of (await readdir(folder, { recursive: true })).sort()) {
    const path = name.replaceAll(sep, '/');
    if (isPackFile(path)) files.set(path, await readFile(join(folder, name)));
  }
  return files;
}

function compare(found: Summary, expected: Summary): void {
  for (const [key, value] of Object.entries(found)) {
    if (isDeepStrictEqual(value, expected[key])) continue;
    throw new Error(`${key} is ${JSON.stringify(value)}, not ${JSON.stringify(expected[key])}`);
  }
}
