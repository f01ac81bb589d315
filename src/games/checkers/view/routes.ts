import { moveNames } from 'gridwright/board';
import { Checkers } from '../rules/position.ts';
import { BLACK, cellOf, WHITE } from '../rules/squares.ts';
import type { State } from '../rules/state.ts';

// The view knows squares by their numbers, and a move as its route: the squares that it stands on.

export const SQUARES = Array.from({ length: 32 }, (_, at) => at + 1);

export function pieceOn({ layout }: State, square: number) {
  const bit = 1 << (square - 1);
  if (!((layout.black | layout.white) & bit)) return undefined;
  return { side: layout.black & bit ? BLACK : WHITE, isKing: (layout.kings & bit) !== 0 };
}

export function isJump(move: string): boolean {
  return /x/i.test(move);
}

export function routeNamed(move: string): number[] {
  return (move.match(/\d+/g) ?? []).map(Number);
}

/** The squares that a route jumps over, in order. */
export function jumpedBy(route: readonly number[]): number[] {
  return route.slice(1).flatMap((to, hop) => {
    const [a, b] = [cellOf(route[hop]), cellOf(to)];
    return SQUARES.filter((square) => {
      const { x, y } = cellOf(square);
      return 2 * x === a.x + b.x && 2 * y === a.y + b.y;
    });
  });
}

/** The legal moves that begin with a route. */
export function movesAlong(state: State, begun: readonly number[]) {
  return moveNames(new Checkers(state))
    .map((name) => ({ name, route: routeNamed(name) }))
    .filter(({ route }) => begun.every((square, at) => route[at] === square));
}

export type Refusal =
  | 'empty'
  | 'not-yours'
  | 'stuck'
  | 'must-jump'
  | 'jump-on'
  | 'hop-by-hop'
  | 'forwards'
  | 'unreachable';

/** What a press on a square makes of the route entered so far: a longer or another one, a whole move, or nothing. */
export function enter(
  state: State,
  begun: readonly number[],
  square: number,
): { route: readonly number[]; move?: string } | { refusal: Refusal } {
  const route = [...begun, square];
  const [onward] = movesAlong(state, route);
  if (onward)
    return { route, move: onward.route.length === route.length ? onward.name : undefined };
  if (
    movesAlong(state, begun).some(
      (move) => begun.length > 0 && move.route.includes(square, begun.length),
    )
  ) {
    return { refusal: 'hop-by-hop' };
  }
  if (begun.length > 1) return { refusal: 'jump-on' };
  if (square === begun[0]) return { route: [] };
  if (movesAlong(state, [square]).length > 0) return { route: [square] };

  const piece = pieceOn(state, square);
  const isOwn = piece?.side === state.toMove;
  if (begun.length === 0 && !isOwn) return { refusal: piece ? 'not-yours' : 'empty' };
  if (movesAlong(state, []).some(({ name }) => isJump(name))) return { refusal: 'must-jump' };
  if (isOwn) return { refusal: 'stuck' };
  const rows = (cellOf(square).y - cellOf(begun[0]).y) * (state.toMove === BLACK ? 1 : -1);
  return { refusal: rows < 0 && !pieceOn(state, begun[0])?.isKing ? 'forwards' : 'unreachable' };
}
