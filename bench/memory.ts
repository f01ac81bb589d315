import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

export const MIB = 2 ** 20;

setFlagsFromString('--expose-gc');
const collect: () => void = runInNewContext('gc');

/** What is still held after a collection. */
export function bytesInUse(): number {
  // The memory of a dead typed array is given back only by the next one.
  collect();
  collect();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** What some work makes, and the bytes that stay held for it. */
export function withBytes<Made>(make: () => Made): { made: Made; bytes: number } {
  const before = bytesInUse();
  const made = make();
  return { made, bytes: bytesInUse() - before };
}
