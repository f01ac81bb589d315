/** Where the pieces stand, as sets of squares. */
export interface Layout {
  black: number;
  white: number;
  kings: number;
}

export interface State {
  layout: Layout;
  /** Black is player 0, and moves first. */
  toMove: number;
  /** The layouts before this one, the oldest first, since the last capture or move of a man. */
  quiet: Layout[];
  /** How many pieces each player has captured. */
  taken: [number, number];
}

/** Forty moves each with no capture and no man moved draw the game. */
export const MOST_QUIET_MOVES = 80;

/** The layouts that have stood `times` times or more with the same player to move, the present one counted. */
export function repeated({ layout, quiet, toMove }: State, times: number) {
  const past = [...quiet, layout].map((each, at) => ({
    ...each,
    toMove: (toMove + quiet.length - at) & 1,
  }));
  return past.filter(
    (one, at) =>
      past.filter(
        (other, earlier) =>
          earlier <= at &&
          other.black === one.black &&
          other.white === one.white &&
          other.kings === one.kings &&
          other.toMove === one.toMove,
      ).length === times,
  );
}
