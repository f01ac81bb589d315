import { type Box, clamp, distance, type Point } from '../math/index.ts';

/**
 * Who holds which part of a field. Make one anew when it is needed, and keep it out of the state.
 *
 * @example
 * const danger = new InfluenceMap(FIELD, 40);
 * for (const ship of ships) danger.add(ship, ship.side === own ? -1 : 1, 160);
 * const refuge = chooseTarget(harbours, (harbour) => -danger.at(harbour));
 */
export class InfluenceMap {
  readonly #area: Box;
  readonly #cell: number;
  readonly #columns: number;
  readonly #rows: number;
  readonly #values: Float64Array;

  /** `cell` is the side of a square that has one value. */
  constructor(area: Box, cell: number) {
    if (!(cell > 0)) throw new RangeError(`An influence map cannot have cells of ${cell}.`);
    this.#area = area;
    this.#cell = cell;
    this.#columns = Math.ceil(area.width / cell);
    this.#rows = Math.ceil(area.height / cell);
    this.#values = new Float64Array(this.#columns * this.#rows);
  }

  /** Its strength falls evenly, to nothing at `reach`. */
  add(source: Point, strength: number, reach: number): void {
    const from = this.#cellOf({ x: source.x - reach, y: source.y - reach });
    const to = this.#cellOf({ x: source.x + reach, y: source.y + reach });
    for (let row = from.y; row <= to.y; row++) {
      for (let column = from.x; column <= to.x; column++) {
        const x = this.#area.x + (column + 0.5) * this.#cell;
        const y = this.#area.y + (row + 0.5) * this.#cell;
        this.#values[row * this.#columns + column] +=
          strength * Math.max(0, 1 - distance(source, { x, y }) / reach);
      }
    }
  }

  /** A place beyond the area has the value of the nearest cell. */
  at(place: Point): number {
    const { x, y } = this.#cellOf(place);
    return this.#values[y * this.#columns + x];
  }

  #cellOf({ x, y }: Point): Point {
    return {
      x: clamp(Math.floor((x - this.#area.x) / this.#cell), 0, this.#columns - 1),
      y: clamp(Math.floor((y - this.#area.y) / this.#cell), 0, this.#rows - 1),
    };
  }
}
