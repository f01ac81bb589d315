import { scramble } from 'gridwright/math';

/**
 * Whether an enemy is in a sample of some share of them all. A larger sample holds each smaller one, so
 * nobody flickers as a crowd grows. Lairs take turns, so every so-manyth id could miss whole lanes.
 */
export function isSampled(id: number, share: number): boolean {
  return share >= 1 || scramble(id) >>> 1 < share * 2 ** 31;
}
