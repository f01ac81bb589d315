import { Container } from 'pixi.js';
import type { Camera } from '../camera.ts';
import { PlaneView } from './plane-view.ts';
import type { TileMap } from './tile-map.ts';

/**
 * Shows a tile map on the stage. It follows the camera by itself, and a frame's work is in
 * proportion to the view, whatever the size of the map.
 *
 * @example
 * const [below, above] = cave
 *   .split((layer) => layer.name === 'roof')
 *   .map((part) => new TileMapView(part, stage.camera, signal));
 * stage.world.addChild(below.container, heroes, above.container);
 * stage.onFrame((seconds) => (below.time += seconds), signal);
 */
export class TileMapView {
  /** It belongs in the stage's world, with no transform of its own or between them. */
  readonly container = new Container();
  /** The seconds for which its animated tiles have run. It may stand still or go back. */
  time = 0;

  /** It lasts until the signal aborts. */
  constructor(map: TileMap, camera: Camera, signal: AbortSignal) {
    const planes = map.planes.map((plane) => new PlaneView(map, plane));
    for (const plane of planes) this.container.addChild(plane.container);
    // Only now is the camera sure to have made its last move of the frame.
    this.container.onRender = ({ resolution }) => {
      for (const plane of planes) plane.update(camera, resolution, this.time);
    };
    signal.addEventListener('abort', () => {
      for (const plane of planes) plane.clear();
      this.container.destroy({ children: true });
    });
  }
}
