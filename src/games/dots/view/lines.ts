import type { Line } from '../rules/lattice.ts';

/** The side of a box, in the board's units. */
export const BOX = 100;

export function letterOf(column: number): string {
  return String.fromCharCode('A'.charCodeAt(0) + column);
}

/** A line by the dots that it joins, as they are labelled on the paper: `H0,0` is `A1–B1`. */
export function nameLine(name: string): string {
  const [x, y] = name.slice(1).split(',').map(Number);
  const [toX, toY] = name[0] === 'H' ? [x + 1, y] : [x, y + 1];
  return `${letterOf(x)}${y + 1}–${letterOf(toX)}${toY + 1}`;
}

export function middleOf({ isAcross, x, y }: Line) {
  return { x: (x + (isAcross ? 0.5 : 0)) * BOX, y: (y + (isAcross ? 0 : 0.5)) * BOX };
}

/** As an SVG path, which stops short of each dot by `gap`. */
export function pathOf({ isAcross, x, y }: Line, gap = 0): string {
  const length = BOX - 2 * gap;
  return isAcross
    ? `M${x * BOX + gap} ${y * BOX}h${length}`
    : `M${x * BOX} ${y * BOX + gap}v${length}`;
}
