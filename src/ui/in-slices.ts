const SLICE_MS = 30;

/** Does long work, and lets the page draw and answer between slices of it. */
export async function inSlices<Progress, Result>(
  work: Iterator<Progress, Result>,
  onProgress: (progress: Progress) => void,
  signal: AbortSignal,
): Promise<Result> {
  let deadline = performance.now() + SLICE_MS;
  for (;;) {
    signal.throwIfAborted();
    const step = work.next();
    if (step.done) return step.value;
    if (performance.now() < deadline) continue;
    onProgress(step.value);
    await new Promise((resolve) => setTimeout(resolve));
    deadline = performance.now() + SLICE_MS;
  }
}
