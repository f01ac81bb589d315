import { endingOn, moveFrom, withJump } from './move.ts';
import { downLeft, downRight, step, upLeft, upRight } from './squares.ts';

// These take sets of squares one by one, and write into a list, so that a search allocates nothing.

/** For each direction and square, the move that steps that way onto it. */
const STEPS = Int32Array.from({ length: 4 * 32 }, (_, at) => {
  const target = 1 << (at & 31);
  return endingOn(moveFrom(step(target, 3 - (at >> 5))), target);
});

/** For each square and direction, the square that a jump goes over and the one that it ends on. */
const VICTIMS = Int32Array.from({ length: 32 * 4 }, (_, at) => step(1 << (at >> 2), at & 3));
const LANDINGS = VICTIMS.map((victim, at) => step(victim, at & 3));

/** The pieces of `own` that can step to an empty square. */
export function steppers(player: number, own: number, kings: number, empty: number): number {
  const down = upRight(empty) | upLeft(empty);
  const up = downRight(empty) | downLeft(empty);
  return own & (player === 0 ? down | (up & kings) : up | (down & kings));
}

/** The pieces of `own` that can capture. */
export function jumpers(player: number, own: number, foes: number, kings: number): number {
  const empty = ~(own | foes);
  const downers = player === 0 ? own : own & kings;
  const uppers = player === 0 ? own & kings : own;
  let found = 0;
  if (downers !== 0) {
    found |= downers & (upRight(upRight(empty) & foes) | upLeft(upLeft(empty) & foes));
  }
  if (uppers !== 0) {
    found |= uppers & (downRight(downRight(empty) & foes) | downLeft(downLeft(empty) & foes));
  }
  return found;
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
  const downers = player === 0 ? own : own & kings;
  const uppers = player === 0 ? own & kings : own;
  let end = at;
  if (downers !== 0) {
    end = listOnto(downLeft(downers) & empty, 0, into, end);
    end = listOnto(downRight(downers) & empty, 1, into, end);
  }
  if (uppers !== 0) {
    end = listOnto(upLeft(uppers) & empty, 2, into, end);
    end = listOnto(upRight(uppers) & empty, 3, into, end);
  }
  return end;
}

function listOnto(targets: number, direction: number, into: Int32Array, at: number): number {
  let end = at;
  for (let rest = targets; rest !== 0; rest &= rest - 1) {
    into[end++] = STEPS[(direction << 5) | (31 - Math.clz32(rest & -rest))];
  }
  return end;
}

/** Lists every capture of the `jumpers`, each to its end, and returns the end of the list. */
export function listJumps(
  player: number,
  movers: number,
  own: number,
  foes: number,
  kings: number,
  into: Int32Array,
  at: number,
): number {
  let end = at;
  for (let pieces = movers; pieces !== 0; pieces &= pieces - 1) {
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
  const ways = 4 * (31 - Math.clz32(square));
  let end = at;
  for (let rest = directions; rest !== 0; rest &= rest - 1) {
    const direction = 31 - Math.clz32(rest & -rest);
    const victim = VICTIMS[ways + direction] & foes;
    const landing = LANDINGS[ways + direction] & empty;
    if (victim === 0 || landing === 0) continue;
    end = jumpOn(withJump(move, direction), landing, directions, foes ^ victim, empty, into, end);
  }
  if (end === at) into[end++] = endingOn(move, square);
  return end;
}
