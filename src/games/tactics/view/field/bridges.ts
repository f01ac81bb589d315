import type { Look } from '../../pack/looks.ts';
import { isWet, SIDES } from './kinds.ts';

/** Works out which way each bridge of a map runs, once for all of its tiles. */
export class Bridges {
  readonly #width: number;
  readonly #inside: (x: number, y: number) => Look | undefined;
  readonly #runsEast = new Map<number, boolean>();

  constructor(width: number, inside: (x: number, y: number) => Look | undefined) {
    this.#width = width;
    this.#inside = inside;
  }

  runsEast(x: number, y: number): boolean {
    return this.#runsEast.get(y * this.#width + x) ?? this.#survey(x, y);
  }

  /** A bridge runs towards its dry sides, and best of all towards a road. */
  #survey(startX: number, startY: number): boolean {
    const tiles = new Map([[startY * this.#width + startX, [startX, startY]]]);
    const eastWest = { sides: 0, footing: 0 };
    const northSouth = { sides: 0, footing: 0 };
    for (const [x, y] of tiles.values()) {
      for (const [dx, dy] of SIDES) {
        const look = this.#inside(x + dx, y + dy);
        if (look === 'bridge') {
          tiles.set((y + dy) * this.#width + x + dx, [x + dx, y + dy]);
          continue;
        }
        const axis = dx === 0 ? northSouth : eastWest;
        axis.sides++;
        axis.footing += footingOf(look);
      }
    }
    const runsEast = eastWest.footing / eastWest.sides >= northSouth.footing / northSouth.sides;
    for (const tile of tiles.keys()) this.#runsEast.set(tile, runsEast);
    return runsEast;
  }
}

function footingOf(look: Look | undefined): number {
  if (look === undefined) return 1;
  if (isWet(look)) return 0;
  return look === 'road' ? 3 : 2;
}
