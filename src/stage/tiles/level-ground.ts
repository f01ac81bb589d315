import type { Container } from 'pixi.js';
import { isCalled, type TiledLevel } from '../../formats/index.ts';
import type { Box } from '../../math/index.ts';
import type { Camera } from '../camera.ts';
import type { MapImages } from './map-images.ts';
import { surround } from './surround.ts';
import { TileMap } from './tile-map.ts';
import { TileMapView } from './tile-map-view.ts';

/** A level's tiles on the stage, in two parts for the units to go between. */
export interface ShownGround {
  readonly below: Container;
  /** The layers and groups called `above`, which go over the units. */
  readonly above: Container;
  /** Brings the animated tiles to a time. */
  animate(seconds: number): void;
}

/** The ground of a game on a grid, drawn from a Tiled map: one unit a cell, from the level's top left. */
export class LevelGround {
  readonly #parts: readonly TileMap[];

  constructor(level: TiledLevel, images: MapImages, smoothing: boolean) {
    const { map, area, offset } = level;
    const unit = { x: map.tileWidth, y: map.tileHeight };
    const origin = { x: area.x * unit.x + offset.x, y: area.y * unit.y + offset.y };
    const whole = new TileMap(surround(level), images, { smoothing, unit, origin });
    this.#parts = whole.split((layer) => isCalled(layer, 'above'));
  }

  /** Fills a whole canvas with an area. */
  paint(context: CanvasRenderingContext2D, area: Box): void {
    for (const part of this.#parts) part.paint(context, area);
  }

  /** It lasts until the signal aborts. */
  show(camera: Camera, signal: AbortSignal): ShownGround {
    return showParts(this.#parts, camera, signal);
  }
}

export function showParts(
  parts: readonly TileMap[],
  camera: Camera,
  signal: AbortSignal,
): ShownGround {
  const [below, above] = parts.map((part) => new TileMapView(part, camera, signal));
  return {
    below: below.container,
    above: above.container,
    animate(seconds) {
      below.time = seconds;
      above.time = seconds;
    },
  };
}
