import type { Size } from './size.ts';

export interface Line {
  /** Such as `H0,0`. */
  readonly name: string;
  readonly isAcross: boolean;
  /** The dot at its left or upper end. */
  readonly x: number;
  readonly y: number;
}

/**
 * How the lines and boxes of one size of board touch. Boxes are numbered by rows. So are lines:
 * first those across, then those down.
 */
export class Lattice {
  static readonly #made = new Map<string, Lattice>();

  readonly lines: readonly Line[];
  readonly boxes: number;
  /** Stands for the outside, where a line has a box on one side only. */
  readonly ground: number;
  /** Two for each line. Only the second can be the ground. */
  readonly boxesOf: Uint8Array;
  /** Four for each box. */
  readonly sidesOf: Uint8Array;
  /** For each line, the one before it that parts the same box from the ground, or else itself. */
  readonly twinOf: Uint8Array;
  /** The lines from the centre outwards, which is the order in which they tend to matter. */
  readonly centreFirst: Uint8Array;

  static of(size: Size): Lattice {
    const name = `${size.columns}x${size.rows}`;
    const lattice = Lattice.#made.get(name) ?? new Lattice(size);
    Lattice.#made.set(name, lattice);
    return lattice;
  }

  private constructor({ columns, rows }: Size) {
    const lines = [...linesOf(true, columns, rows + 1), ...linesOf(false, columns + 1, rows)];
    const ground = columns * rows;
    const boxAt = (x: number, y: number) =>
      x >= 0 && x < columns && y >= 0 && y < rows ? y * columns + x : ground;
    const pairs = lines.map(({ isAcross, x, y }) =>
      [boxAt(x, y), isAcross ? boxAt(x, y - 1) : boxAt(x - 1, y)].sort((a, b) => a - b),
    );
    const offCentre = ({ isAcross, x, y }: Line) =>
      Math.abs(2 * x + Number(isAcross) - columns) + Math.abs(2 * y + Number(!isAcross) - rows);
    const numbers = lines.map((_, line) => line);

    this.lines = lines;
    this.boxes = ground;
    this.ground = ground;
    this.boxesOf = Uint8Array.from(pairs.flat());
    this.sidesOf = Uint8Array.from(
      Array.from({ length: ground }, (_, box) =>
        numbers.filter((line) => pairs[line].includes(box)),
      ).flat(),
    );
    this.twinOf = Uint8Array.from(pairs, ([box, other], line) => {
      const twin = pairs.findLastIndex(
        (pair, at) => at < line && pair[0] === box && pair[1] === other,
      );
      return twin < 0 ? line : twin;
    });
    this.centreFirst = Uint8Array.from(
      numbers.toSorted((a, b) => offCentre(lines[a]) - offCentre(lines[b])),
    );
  }

  /** The box, or the ground, on the other side of a box's line. */
  beyond(line: number, box: number): number {
    return this.boxesOf[2 * line] + this.boxesOf[2 * line + 1] - box;
  }
}

function linesOf(isAcross: boolean, columns: number, rows: number): Line[] {
  return Array.from({ length: columns * rows }, (_, at) => {
    const [x, y] = [at % columns, Math.floor(at / columns)];
    return { name: `${isAcross ? 'H' : 'V'}${x},${y}`, isAcross, x, y };
  });
}
