import { cellsIn, type Ground } from 'gridwright/land';
import { type Box, clamp, contains, widen } from 'gridwright/math';
import type { Look } from '../../pack/looks.ts';
import { Bridges } from './bridges.ts';
import { isLoose, isPaved, isWall, isWet, SIDES } from './kinds.ts';
import { Surroundings } from './surroundings.ts';

/** A map and the world round it, tile by tile. */
export class Site {
  readonly map: Box;
  readonly #inside: (x: number, y: number) => Look | undefined;
  readonly #bridges: Bridges;
  readonly #surroundings: Surroundings;

  constructor(width: number, height: number, lookAt: (x: number, y: number) => Look) {
    this.map = { x: 0, y: 0, width, height };
    this.#inside = (x, y) => (contains(this.map, x, y) ? lookAt(x, y) : undefined);
    this.#bridges = new Bridges(width, this.#inside);
    this.#surroundings = new Surroundings(this.map, this.#inside, this.#bridges);
  }

  /** Nothing, in the woods beyond the map. */
  at(x: number, y: number): Look | undefined {
    return this.#inside(x, y) ?? this.#surroundings.at(x, y);
  }

  /** The tiles of one look whose paint may reach into an area. */
  tilesOf(look: Look, area: Box) {
    return cellsIn(widen(area, 0.5)).filter(([x, y]) => this.at(x, y) === look);
  }

  /** Whether the bridge on this tile is crossed from west to east. */
  runsEast(x: number, y: number): boolean {
    const { width, height } = this.map;
    return this.#bridges.runsEast(clamp(x, 0, width - 1), clamp(y, 0, height - 1));
  }

  hasFloor(x: number, y: number): boolean {
    return isPaved(this.#bedAt(x, y));
  }

  groundAt(x: number, y: number): Ground {
    const look = this.#bedAt(x, y);
    if (look === undefined) return 'wilds';
    if (isWet(look)) return 'water';
    return look === 'road' || look === 'rock' ? look : 'grass';
  }

  /** A road runs on under a crossing or a floor, instead of rounding off before it. */
  hasRoadUnder(x: number, y: number): boolean {
    const look = this.at(x, y);
    if (look !== 'bridge' && look !== 'ford' && !isPaved(look)) return false;
    return SIDES.some(([dx, dy]) => this.at(x + dx, y + dy) === 'road');
  }

  /** The look, but for loose things the ground that is commonest nearest to them. */
  #bedAt(x: number, y: number): Look | undefined {
    const look = this.at(x, y);
    if (!isLoose(look)) return look;
    for (let reach = 1; reach <= 4; reach++) {
      const near = SIDES.map(([dx, dy]) => this.#inside(x + dx * reach, y + dy * reach)).filter(
        (other) => other && !isLoose(other) && !isWall(other) && !isWet(other),
      );
      if (near.length === 0) continue;
      if (2 * near.filter(isPaved).length >= near.length) return 'floor';
      return 2 * near.filter((other) => other === 'road').length > near.length ? 'road' : 'grass';
    }
    return 'floor';
  }
}
