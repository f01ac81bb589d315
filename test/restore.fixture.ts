import { afterAll, vi } from 'vitest';

// Unit tests share their process, so no file may leave a stand-in to the next.
afterAll(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});
