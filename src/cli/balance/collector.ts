import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

/** A collection takes some hundredths of a second, so it waits for both. */
const RUNS_BETWEEN = 100;
const MILLISECONDS_BETWEEN = 1000;

/**
 * Gives a function to call after some runs. V8 would let thousands of finished matches lie before it
 * first looked for them, and a long report would take twice the memory of a short one.
 */
export function garbageCollector(): (runs: number) => void {
  setFlagsFromString('--expose-gc');
  const collect: () => void = runInNewContext('gc');
  let runsSince = 0;
  let last = performance.now();
  return (runs) => {
    runsSince += runs;
    if (runsSince < RUNS_BETWEEN || performance.now() - last < MILLISECONDS_BETWEEN) return;
    collect();
    runsSince = 0;
    last = performance.now();
  };
}
