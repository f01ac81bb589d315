const SLOT_BITS = 10;
/** Scores are halved before they can overflow. */
const HIGHEST = 1 << 28;

/** Tries first the moves that have refuted most elsewhere (the history heuristic). */
export class MoveOrder {
  readonly #refutations = new Int32Array(2 << SLOT_BITS);

  /** `worth` is how much work the refutation ended. */
  reward(player: number, move: number, worth: number): void {
    const scores = this.#refutations;
    const slot = slotOf(player, move);
    scores[slot] += worth;
    if (scores[slot] > HIGHEST) for (let at = 0; at < scores.length; at++) scores[at] >>= 1;
  }

  /** Brings the likeliest of some moves to their front. Equals stay in the game's own order. */
  promote(player: number, moves: Int32Array, from: number, end: number): void {
    let likeliest = from;
    let highest = -1;
    for (let at = from; at < end; at++) {
      const score = this.#refutations[slotOf(player, moves[at])];
      if (score > highest) {
        highest = score;
        likeliest = at;
      }
    }
    bringForward(moves, from, likeliest);
  }
}

/** Moves the item at `from` to `to`, and shifts those between. */
export function bringForward(moves: Int32Array, to: number, from: number): void {
  const move = moves[from];
  for (let at = from; at > to; at--) moves[at] = moves[at - 1];
  moves[to] = move;
}

function slotOf(player: number, move: number): number {
  return (player << SLOT_BITS) | (Math.imul(move, 0x9e3779b1) >>> (32 - SLOT_BITS));
}
