import { lowestOf, step } from './squares.ts';

// A move is one word: 5 bits each for its first and last square, 4 for the number of its jumps,
// and 2 for the direction of each. No move can jump more than nine pieces, so it always fits.
const JUMPS = 10;
const DIRECTIONS = 14;

/** A move as far as its first square, which is given as a set. */
export function moveFrom(square: number): number {
  return lowestOf(square);
}

export function withJump(move: number, direction: number): number {
  return (move + (1 << JUMPS)) | (direction << (DIRECTIONS + 2 * jumpsOf(move)));
}

export function endingOn(move: number, square: number): number {
  return move | (lowestOf(square) << 5);
}

export function originOf(move: number): number {
  return 1 << (move & 31);
}

export function targetOf(move: number): number {
  return 1 << ((move >> 5) & 31);
}

export function jumpsOf(move: number): number {
  return (move >> JUMPS) & 15;
}

function directionOf(move: number, jump: number): number {
  return (move >>> (DIRECTIONS + 2 * jump)) & 3;
}

/** The set of squares that a move jumps over. */
export function victimsOf(move: number): number {
  let victims = 0;
  let square = originOf(move);
  for (let jump = 0; jump < jumpsOf(move); jump++) {
    const direction = directionOf(move, jump);
    const victim = step(square, direction);
    victims |= victim;
    square = step(victim, direction);
  }
  return victims;
}

/** The numbers of the squares that the piece stands on, from first to last. */
export function routeOf(move: number): number[] {
  const route = [originOf(move)];
  for (let jump = 0; jump < jumpsOf(move); jump++) {
    const direction = directionOf(move, jump);
    route.push(step(step(route[jump], direction), direction));
  }
  if (route.length === 1) route.push(targetOf(move));
  return route.map((square) => lowestOf(square) + 1);
}

/** Such as `11-15` or `9x18x27`. */
export function nameOf(move: number): string {
  return routeOf(move).join(jumpsOf(move) > 0 ? 'x' : '-');
}
