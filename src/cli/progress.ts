const WIDTH = 30;
const FIRST_SHOWN_MS = 1000;
const REDRAWN_MS = 100;

/** Does some work, with a progress bar if it takes long and a person is watching. */
export function withProgress<T>(
  { json = false },
  work: (onProgress?: (fraction: number) => void) => T,
): T {
  if (json || !process.stderr.isTTY) return work();

  let due = performance.now() + FIRST_SHOWN_MS;
  try {
    return work((fraction) => {
      if (performance.now() < due) return;
      due = performance.now() + REDRAWN_MS;
      const bar = '█'.repeat(Math.round(fraction * WIDTH)).padEnd(WIDTH, '░');
      process.stderr.write(`\r${bar} ${Math.floor(fraction * 100)}%`);
    });
  } finally {
    process.stderr.cursorTo(0);
    process.stderr.clearLine(0);
  }
}
