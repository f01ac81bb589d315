import { extname } from 'node:path';
import { batchesOf, countRuns, type Plan, type Shard } from './plan.ts';
import { addTallies, NO_RUNS, type Tally } from './tally.ts';

/**
 * A run keeps nothing, but left alone V8 widens each thread's nursery fourfold over the first
 * thousand runs. This is the size that it has when the rules have been loaded.
 */
const NURSERY_MB = 12;
/** Enough that the threads end together, and so few that the main thread has little to do. */
const BATCHES_A_THREAD = 64;
const LARGEST_BATCH = 200;

/** Plays a shard of a plan on some threads, and gives a tally for each of its rows. */
export async function playAll(
  plan: Plan,
  shard: Shard,
  jobs: number,
  onProgress?: (fraction: number) => void,
): Promise<Tally[]> {
  const { Piscina } = await import('piscina');
  const total = countRuns(plan, shard);
  const threads = Math.max(1, Math.min(jobs, total));
  const pool = new Piscina({
    filename: new URL(`./worker${extname(import.meta.url)}`, import.meta.url).href,
    workerData: plan,
    minThreads: threads,
    maxThreads: threads,
    resourceLimits: { maxYoungGenerationSizeMb: NURSERY_MB },
  });
  const tallies = plan.pairings.map(() => NO_RUNS);
  const size = Math.min(LARGEST_BATCH, Math.ceil(total / (threads * BATCHES_A_THREAD)));
  const batches = batchesOf(plan, shard, size);
  let done = 0;

  // Each lane takes its next batch when its last is done, so that no queue grows with the plan.
  async function lane(): Promise<void> {
    for (const batch of batches) {
      const tally: Tally = await pool.run(batch);
      tallies[batch.row] = addTallies(tallies[batch.row], tally);
      done += tally.runs;
      onProgress?.(done / total);
    }
  }
  try {
    await Promise.all(Array.from({ length: 2 * threads }, lane));
  } finally {
    await pool.destroy();
  }
  return tallies;
}
