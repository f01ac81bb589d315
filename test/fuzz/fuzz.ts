import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runScript } from './run-script.ts';

const CHILD = new URL('child.ts', import.meta.url);
const TARGETS = new URL('targets/index.ts', import.meta.url).href;

/** For one input. Buffers may hold the 256 MiB that anything unpacks to, and one copy. */
const LIMITS = { mostSeconds: 10, mostHeapMiB: 256, mostBufferMiB: 520, mostResidentMiB: 1024 };

/**
 * Feeds `count` inputs to each of some targets, and reports how many it accepted and refused, and
 * its faults. It takes a process and not a thread, as one huge array ends a whole process, whatever
 * a thread's limits. The process leaves a trail, which names the input that it died of.
 */
export async function fuzz(names, { count, seed = 1, from = 0, module = TARGETS, ...own }) {
  const folder = mkdtempSync(join(tmpdir(), 'gridwright-fuzz-'));
  const trail = join(folder, 'trail');
  writeFileSync(trail, '');
  const limits = { ...LIMITS, ...own };
  const task = { module, names, seed, from, count, limits, trail };
  const heap = `--max-old-space-size=${limits.mostHeapMiB}`;
  const { error, stdout, stderr } = await runScript(CHILD, task, [heap]);
  const last = readFileSync(trail, 'utf8').trim();
  if (count > 1) rmSync(folder, { recursive: true });
  if (error && !last) throw new Error(stderr);

  const reports = stdout.match(/.+/g)?.map((line) => JSON.parse(line)) ?? [];
  if (error) {
    const { name, ...input } = JSON.parse(last);
    reports.push({ name, faults: [{ ...input, fault: causeOf(error, stderr) }] });
  }
  return reports.map(({ faults, ...report }) => ({
    ...report,
    faults: faults.map(
      ({ index, sample, fault }) =>
        `${report.name}, seed ${seed}, input ${index}, from ${sample}: ${fault}\n` +
        (count > 1
          ? `Repeat it: npm run -s source -- test/fuzz/main.ts ${report.name} 1 ${seed} ${index}`
          : `The input is in ${trail}.input`),
    ),
  }));
}

function causeOf({ code }, stderr) {
  if (stderr.includes('heap out of memory')) return 'memory: the heap is full';
  // Node's code for a promise that nothing is left to settle.
  return code === 13 ? 'a hang: it never answers' : stderr.slice(0, 1000);
}
