/**
 * Spreads each bit of a 32-bit word over all the others, and loses none. Stored replays hold
 * hashes made with it, so it can never change.
 */
export function scramble(word: number): number {
  let mixed = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return mixed ^ (mixed >>> 16);
}
