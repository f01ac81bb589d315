import { join } from 'node:path';
import { inspect } from '../../src/cli/inspect.ts';
import type { Findings } from './check.ts';
import { checkExpected } from './expected.ts';

/** Inspects every map under `tiled/`, and compares it with what Tiled itself exports. */
export function checkTiled(dataDir: string): Promise<Findings> {
  const folder = join(dataDir, 'tiled');
  return checkExpected(folder, '', async ({ path, bytes }) => {
    const { kind, ...figures } = Object(await inspect({ path: join(folder, path), bytes }));
    if (kind !== 'tiled') throw new Error(`it was taken for a ${kind}`);
    return figures;
  });
}
