import type { BoardProps } from 'gridwright/board-ui';
import type { Point } from 'gridwright/math';
import { useReducer, useRef } from 'preact/hooks';
import type { State } from '../rules/state.ts';
import { enter, movesAlong, type Refusal } from './routes.ts';

/** A move that is being entered. */
interface Entry {
  /** The position that it belongs to. */
  readonly state: State;
  readonly route: readonly number[];
  /** Where the piece is being dragged. */
  readonly held?: Point;
  /** The last hop was a press, so the piece has yet to be seen making it. */
  readonly hops?: boolean;
}

/** Takes a move in hop by hop, from presses and drags alike. */
export function useEntry({ state, canPlay, play, sound }: BoardProps<State>) {
  // Pointer events can come faster than renders, so each must see what the one before did.
  const latest = useRef<Entry>({ state, route: [] });
  const [, render] = useReducer((count: number, _: undefined) => count + 1, 0);
  const now = (): Entry =>
    latest.current.state === state && canPlay ? latest.current : { state, route: [] };

  function set(entry: Omit<Entry, 'state'>): void {
    latest.current = { state, ...entry };
    render(undefined);
  }

  function press(square: number, how: Pick<Entry, 'held' | 'hops'>): Refusal | undefined {
    const step = enter(state, now().route, square);
    if ('refusal' in step) return step.refusal;
    set({ route: step.route, ...how });
    if (step.move) play(step.move);
    else if (step.route.length > 0) sound(step.route.length > 1 ? 'capture' : 'lift');
    return undefined;
  }

  return {
    ...now(),
    /** How the move that was made in a position was entered, if that was on this board. */
    madeIn: (before: State) => (latest.current.state === before ? latest.current : undefined),
    press: (square: number) => press(square, { hops: true }),
    back(): boolean {
      const { route } = now();
      set({ route: route.slice(0, -1) });
      return route.length > 0;
    },
    lift(square: number): boolean {
      const { route } = now();
      if (route.at(-1) === square) return true;
      if (route.length > 1 || movesAlong(state, [square]).length === 0) return false;
      set({ route: [square] });
      sound('lift');
      return true;
    },
    /** Passing `over` a square makes a hop that has another after it. Only letting go ends a move. */
    carry(held: Point, over?: number): void {
      const { route } = now();
      if (route.length === 0) return;
      const longer = over === undefined ? undefined : [...route, over];
      const goesOn = longer && movesAlong(state, longer).at(0)?.route[longer.length] !== undefined;
      if (goesOn) sound('capture');
      set({ route: goesOn ? longer : route, held });
    },
    drop(square?: number): Refusal | undefined {
      const { route } = now();
      set({ route });
      const isPutBack = square === undefined || square === route.at(-1) || route.length === 0;
      return isPutBack ? undefined : press(square, {});
    },
  };
}
