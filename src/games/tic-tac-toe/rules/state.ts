export interface State {
  /** The cells of X, who moves first, and of O: a bit for each, by rows from the top left. */
  marks: [number, number];
  toMove: number;
}

export const FULL = 0o777;

/** Each octal digit is a row. */
export const LINES = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

export function hasLine(cells: number): boolean {
  for (const line of LINES) if ((cells & line) === line) return true;
  return false;
}
