import { type LevelMap, type Mode, TILE } from '../../rules/level.ts';
import { type Area, cellsIn, grown } from './area.ts';
import { findLandmarks, type Landmark } from './landmarks.ts';

const LEAST_APRON = 4;
const LEAST_WIDTH = 32;
const LEAST_HEIGHT = 20;

/** What `Land.at` gives beyond the map's edge. */
export const APRON = ' ';

/** A map as it is drawn in one mode, with deep woods all round it. */
export class Land {
  /** The map and as much of the woods as the camera may show. */
  readonly bounds: Area;
  readonly width: number;
  readonly height: number;
  readonly landmarks: readonly Landmark[];
  /** The fraction of the map's trees that are pines. */
  readonly pineShare: number;
  readonly #rows: readonly string[];
  readonly #landmarksByTile = new Map<string, Landmark>();

  constructor(map: LevelMap, mode: Mode) {
    this.#rows =
      mode === 'open' ? map.rows.map((row) => row.replaceAll(TILE.road, TILE.grass)) : map.rows;
    this.width = map.rows[0]?.length ?? 0;
    this.height = map.rows.length;
    const side = Math.max(LEAST_APRON, Math.ceil((LEAST_WIDTH - this.width) / 2));
    const top = Math.max(LEAST_APRON, Math.ceil((LEAST_HEIGHT - this.height) / 2));
    this.bounds = {
      x: -side,
      y: -top,
      width: this.width + 2 * side,
      height: this.height + 2 * top,
    };
    this.landmarks = findLandmarks(this, map.lairs);
    for (const landmark of this.landmarks) {
      for (const [x, y] of cellsIn(grown(landmark.plot, 0.75)))
        this.#landmarksByTile.set(`${x},${y}`, landmark);
    }
    const count = (tile: string) =>
      map.rows.reduce((sum, row) => sum + row.split(tile).length - 1, 0);
    const pines = count(TILE.pine);
    this.pineShare = pines / Math.max(1, pines + count(TILE.tree));
  }

  /** A symbol of `TILE`, or `APRON`. */
  at(x: number, y: number): string {
    return this.#rows[y]?.[x] ?? APRON;
  }

  /** Whether something may walk or be built here. */
  isOpen(x: number, y: number): boolean {
    const tile = this.at(x, y);
    return tile === TILE.grass || tile === TILE.road || tile === TILE.lair || tile === TILE.castle;
  }

  /** The lair or castle that this tile is under or touches. */
  landmarkBy(x: number, y: number): Landmark | undefined {
    return this.#landmarksByTile.get(`${x},${y}`);
  }

  /** Moves a foot back on its tile, if it would stand just in front of a lair or castle. */
  behindLandmark(column: number, footY: number): number {
    const row = Math.floor(footY);
    const landmark = this.landmarkBy(column, row);
    if (!landmark || Math.floor(landmark.y) !== row) return footY;
    return Math.max(row, Math.min(footY, landmark.y - 0.05));
  }

  isWooded(x: number, y: number): boolean {
    const tile = this.at(x, y);
    return tile === TILE.tree || tile === TILE.pine || tile === APRON;
  }

  /** The distance to the nearest open tile or water, or `most` if that is less. */
  depth(x: number, y: number, most: number): number {
    let nearest = most * most;
    const reach = Math.ceil(most) - 1;
    for (let dy = -reach; dy <= reach; dy++) {
      for (let dx = -reach; dx <= reach; dx++) {
        const squared = dx * dx + dy * dy;
        if (squared >= nearest || this.isWooded(x + dx, y + dy)) continue;
        if (this.at(x + dx, y + dy) !== TILE.rock) nearest = squared;
      }
    }
    return Math.sqrt(nearest);
  }
}
