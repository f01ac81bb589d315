const WIDTH = 30;
const FIRST_SHOWN_MS = 1000;
const REDRAWN_MS = 100;

/** A bar that appears once work has taken long, or nothing if no person is watching. */
export function progressBar({ json = false }) {
  if (json || !process.stderr.isTTY) return undefined;
  let due = performance.now() + FIRST_SHOWN_MS;
  return {
    show(fraction: number): void {
      if (performance.now() < due) return;
      due = performance.now() + REDRAWN_MS;
      const bar = '█'.repeat(Math.round(fraction * WIDTH)).padEnd(WIDTH, '░');
      process.stderr.write(`\r${bar} ${Math.floor(fraction * 100)}%`);
    },
    clear(): void {
      process.stderr.cursorTo(0);
      process.stderr.clearLine(0);
    },
  };
}

/** Does some work, with such a bar. */
export function withProgress<T>(
  options: { json?: boolean },
  work: (onProgress?: (fraction: number) => void) => T,
): T {
  const bar = progressBar(options);
  try {
    return work(bar?.show);
  } finally {
    bar?.clear();
  }
}
