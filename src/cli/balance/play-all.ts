import { extname } from 'node:path';
import { countTasks, type Plan, type Shard, tasksOf } from './plan.ts';
import { addTallies, NO_RUNS, type Tally } from './tally.ts';

/** Plays a shard of a plan on some threads, and gives a tally for each of its rows. */
export async function playAll(
  plan: Plan,
  shard: Shard,
  jobs: number,
  onProgress?: (fraction: number) => void,
): Promise<Tally[]> {
  const { Piscina } = await import('piscina');
  const total = countTasks(plan, shard);
  const threads = Math.max(1, Math.min(jobs, total));
  const pool = new Piscina({
    filename: new URL(`./worker${extname(import.meta.url)}`, import.meta.url).href,
    workerData: plan,
    minThreads: threads,
    maxThreads: threads,
  });
  const tallies = plan.pairings.map(() => NO_RUNS);
  const tasks = tasksOf(plan, shard);
  let done = 0;

  // Each lane takes its next run when its last is done, so that no queue grows with the plan.
  async function lane(): Promise<void> {
    for (const task of tasks) {
      const tally: Tally = await pool.run(task);
      tallies[task.row] = addTallies(tallies[task.row], tally);
      onProgress?.(++done / total);
    }
  }
  try {
    await Promise.all(Array.from({ length: 2 * threads }, lane));
  } finally {
    await pool.destroy();
  }
  return tallies;
}
