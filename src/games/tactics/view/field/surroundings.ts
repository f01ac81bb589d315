import { Luck } from 'gridwright/land';
import { type Box, clamp } from 'gridwright/math';
import type { Look } from '../../pack/looks.ts';
import type { Bridges } from './bridges.ts';
import { isLoose, isPaved, isWall, isWet } from './kinds.ts';

/** A road or wall that touches the edge for longer than this runs along it, not out of it. */
const WIDEST_EXIT = 4;

const isBuilt = (look: Look | undefined) => isPaved(look) || isWall(look) || isLoose(look);

/** What lies beyond a map: woods or, round a building, more halls. Rivers, roads and walls go on. */
export class Surroundings {
  readonly #map: Box;
  readonly #inside: (x: number, y: number) => Look | undefined;
  readonly #bridges: Bridges;
  readonly #isIndoors: boolean;

  constructor(map: Box, inside: (x: number, y: number) => Look | undefined, bridges: Bridges) {
    this.#map = map;
    this.#inside = inside;
    this.#bridges = bridges;
    // Two rings count, so that a walled garden stands in the woods.
    const builtShare = (inset: number) => {
      const ring: (Look | undefined)[] = [];
      for (let x = 0; x < map.width; x++)
        ring.push(inside(x, inset), inside(x, map.height - 1 - inset));
      for (let y = 0; y < map.height; y++)
        ring.push(inside(inset, y), inside(map.width - 1 - inset, y));
      return ring.filter(isBuilt).length / ring.length;
    };
    this.#isIndoors = builtShare(0) > 0.5 && builtShare(1) > 0.5;
  }

  /** Nothing, in the woods. */
  at(x: number, y: number): Look | undefined {
    const edgeX = clamp(x, 0, this.#map.width - 1);
    const edgeY = clamp(y, 0, this.#map.height - 1);
    const edge = this.#inside(edgeX, edgeY);
    const outX = Math.sign(x - edgeX);
    const outY = Math.sign(y - edgeY);
    const isCorner = outX !== 0 && outY !== 0;

    if (edge === 'bridge' && !isCorner && this.#bridges.runsEast(edgeX, edgeY) === (outY === 0)) {
      return 'bridge';
    }
    if (isWet(edge)) return 'water';
    const goesOn = edge === 'road' || edge === 'carpet' || edge === 'wall';
    if (goesOn && !isCorner && this.#leadsOut(edgeX, edgeY, outX, outY)) return edge;
    if (!this.#isIndoors || !isBuilt(edge)) return undefined;
    const facesOutdoors = [-1, 1].some((step) => {
      const beside = this.#inside(edgeX + step * outY, edgeY + step * outX);
      return beside !== undefined && !isBuilt(beside);
    });
    if (facesOutdoors && !isCorner) return isLoose(edge) ? undefined : 'wall';
    return Math.max(Math.abs(x - edgeX), Math.abs(y - edgeY)) > 1 ? hallAt(x, y) : 'floor';
  }

  #leadsOut(x: number, y: number, outX: number, outY: number): boolean {
    const look = this.#inside(x, y);
    if (look === 'wall' && !isWall(this.#inside(x - outX, y - outY))) return false;
    let width = 1;
    for (const step of [-1, 1]) {
      for (let far = 1; far <= WIDEST_EXIT; far++) {
        if (this.#inside(x + step * far * outY, y + step * far * outX) !== look) break;
        width++;
      }
    }
    return width <= WIDEST_EXIT;
  }
}

/** Rows of racks between pillars, without end. */
function hallAt(x: number, y: number): Look {
  if (y % 3 !== 0) return new Luck('stores', x, y).chance(0.05) ? 'crates' : 'floor';
  if (x % 4 === 0) return 'pillar';
  return new Luck('racks', Math.floor(x / 4), y).chance(0.6) ? 'shelves' : 'floor';
}
