import { Countryside, cellsIn, cssColour, type Ground, mixColours } from 'gridwright/land';
import { type Box, widen } from 'gridwright/math';
import type { Landscape } from '../../pack/landscapes.ts';
import { type LevelMap, type Mode, TILE } from '../../rules/level.ts';
import { findLandmarks, type Landmark } from './landmarks.ts';
import type { Colours, LandscapeLook } from './looks/look.ts';
import { LOOKS } from './looks.ts';
import type { OwnTiles } from './own-tiles.ts';

const GROUNDS: Readonly<Record<string, Ground>> = {
  [TILE.grass]: 'grass',
  [TILE.road]: 'road',
  [TILE.lair]: 'yard',
  [TILE.castle]: 'yard',
  [TILE.water]: 'water',
  [TILE.rock]: 'rock',
  [TILE.tree]: 'tree',
  [TILE.pine]: 'pine',
};

/** A map as it is drawn in one mode and landscape, with deep woods or a crowd all round it. */
export class Land {
  /** The map and as much of its surroundings as the camera may show. */
  readonly bounds: Box;
  readonly width: number;
  readonly height: number;
  readonly look: LandscapeLook;
  /** For a minimap. */
  readonly colours: Colours;
  readonly countryside: Countryside;
  readonly landmarks: readonly Landmark[];
  /** Drawn in place of the countryside. */
  readonly tiles: OwnTiles | undefined;
  readonly #rows: readonly string[];
  readonly #landmarksByTile = new Map<string, Landmark>();

  constructor(map: LevelMap, mode: Mode, landscape: Landscape = 'meadow', tiles?: OwnTiles) {
    this.tiles = tiles;
    this.#rows =
      mode === 'open' ? map.rows.map((row) => row.replaceAll(TILE.road, TILE.grass)) : map.rows;
    this.width = map.rows[0]?.length ?? 0;
    this.height = map.rows.length;
    this.look = LOOKS[landscape];
    const green = mixColours(...this.look.ground, pineShare(map) ** 2);
    this.colours = { ...this.look.colours, grass: cssColour(green) };
    this.countryside = new Countryside({
      width: this.width,
      height: this.height,
      green,
      palette: this.look.palette,
      squared: !this.look.country,
      groundAt: (x, y) => GROUNDS[this.at(x, y)] ?? 'wilds',
      hasRoadUnder: (x, y) => this.#isCaveFlank(x, y),
      isKeptClear: (x, y) => this.at(x, y) === TILE.lair,
      landmarkBy: (x, y) => this.landmarkBy(x, y),
    });
    this.bounds = this.countryside.bounds;
    this.landmarks = findLandmarks(this, map.lairs);
    for (const landmark of this.landmarks) {
      for (const [x, y] of cellsIn(widen(landmark.plot, 0.75)))
        this.#landmarksByTile.set(`${x},${y}`, landmark);
    }
  }

  /** A symbol of `TILE`, or a space beyond the map's edge. */
  at(x: number, y: number): string {
    return this.#rows[y]?.[x] ?? ' ';
  }

  /** Whether something may walk or be built here. */
  isOpen(x: number, y: number): boolean {
    return this.countryside.isOpen(x, y);
  }

  /** The lair or castle that this tile is under or touches. */
  landmarkBy(x: number, y: number): Landmark | undefined {
    return this.#landmarksByTile.get(`${x},${y}`);
  }

  /** A wide road runs in under a cave's flank instead of narrowing to its mouth. */
  #isCaveFlank(x: number, y: number): boolean {
    return (
      this.at(x, y) === TILE.rock &&
      this.at(x, y + 1) === TILE.road &&
      (this.at(x - 1, y) === TILE.lair || this.at(x + 1, y) === TILE.lair)
    );
  }
}

/** The fraction of the map's trees that are pines. */
function pineShare({ rows }: LevelMap): number {
  const count = (tile: string) => rows.reduce((sum, row) => sum + row.split(tile).length - 1, 0);
  const pines = count(TILE.pine);
  return pines / Math.max(1, pines + count(TILE.tree));
}
