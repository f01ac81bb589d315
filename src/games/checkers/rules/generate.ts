import { endingOn, moveFrom, withJump } from './move.ts';
import { DOWN_LEFT, DOWN_RIGHT, isForward, step, UP_LEFT, UP_RIGHT } from './squares.ts';

// These take sets of squares one by one, and write into a list, so that a search allocates nothing.

/** The pieces of `own` that can step to an empty square. */
export function steppers(player: number, own: number, kings: number, empty: number): number {
  const down = step(empty, UP_RIGHT) | step(empty, UP_LEFT);
  const up = step(empty, DOWN_RIGHT) | step(empty, DOWN_LEFT);
  return own & (player === 0 ? down | (up & kings) : up | (down & kings));
}

/** The pieces of `own` that can capture. */
export function jumpers(player: number, own: number, foes: number, kings: number): number {
  const empty = ~(own | foes);
  const down =
    step(step(empty, UP_RIGHT) & foes, UP_RIGHT) | step(step(empty, UP_LEFT) & foes, UP_LEFT);
  const up =
    step(step(empty, DOWN_RIGHT) & foes, DOWN_RIGHT) |
    step(step(empty, DOWN_LEFT) & foes, DOWN_LEFT);
  return own & (player === 0 ? down | (up & kings) : up | (down & kings));
}

/** Lists the moves that capture nothing, and returns the end of the list. */
export function listSteps(
  player: number,
  own: number,
  foes: number,
  kings: number,
  into: Int32Array,
  at: number,
): number {
  const empty = ~(own | foes);
  let end = at;
  for (let direction = 0; direction < 4; direction++) {
    const pieces = isForward(player, direction) ? own : own & kings;
    for (let targets = step(pieces, direction) & empty; targets !== 0; targets &= targets - 1) {
      const target = targets & -targets;
      into[end++] = endingOn(moveFrom(step(target, 3 - direction)), target);
    }
  }
  return end;
}

/** Lists every capture, each to its end, and returns the end of the list. */
export function listJumps(
  player: number,
  own: number,
  foes: number,
  kings: number,
  into: Int32Array,
  at: number,
): number {
  let end = at;
  for (let pieces = jumpers(player, own, foes, kings); pieces !== 0; pieces &= pieces - 1) {
    const piece = pieces & -pieces;
    // A king may come round to the square that it left.
    const empty = ~(own | foes) | piece;
    const directions = piece & kings ? 0b1111 : 0b11 << (2 * player);
    end = jumpOn(moveFrom(piece), piece, directions, foes, empty, into, end);
  }
  return end;
}

/** A man keeps a man's directions throughout, so reaching the far row ends its move. */
function jumpOn(
  move: number,
  square: number,
  directions: number,
  foes: number,
  empty: number,
  into: Int32Array,
  at: number,
): number {
  let end = at;
  for (let direction = 0; direction < 4; direction++) {
    const victim = directions & (1 << direction) ? step(square, direction) & foes : 0;
    const landing = step(victim, direction) & empty;
    if (landing === 0) continue;
    end = jumpOn(withJump(move, direction), landing, directions, foes ^ victim, empty, into, end);
  }
  if (end === at) into[end++] = endingOn(move, square);
  return end;
}
