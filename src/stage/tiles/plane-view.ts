import { Container, ImageSource, Rectangle, Sprite, Texture } from 'pixi.js';
import type { Box, Point } from '../../math/index.ts';
import type { Camera } from '../camera.ts';
import { createCanvas } from '../canvas.ts';
import { Chunks } from '../chunks.ts';
import { Moment } from './moment.ts';
import type { Plane } from './planes.ts';
import { areaOn } from './surface.ts';
import type { TileMap } from './tile-map.ts';

/** In pixels of a chunk's picture. */
const CHUNK_SIZE = 512;
/** A chunk also paints this much of its neighbours, for smoothing to blend into its edge. */
const GUTTER = 2;
const PAINTED_SIZE = CHUNK_SIZE + 2 * GUTTER;

interface Chunk {
  readonly area: Box;
  readonly sprite: Sprite;
  readonly context: CanvasRenderingContext2D;
  moment?: Moment;
}

/** Shows a plane as cached square pictures. One is painted again only when a tile in it moves on. */
export class PlaneView {
  readonly container = new Container();
  readonly #map: TileMap;
  readonly #plane: Plane;
  readonly #finest: number;
  readonly #chunks = new Chunks<Chunk | undefined>(
    CHUNK_SIZE,
    (area) => this.#make(area),
    (chunk) => {
      if (!chunk?.sprite.destroyed) chunk?.sprite.destroy({ texture: true, textureSource: true });
    },
  );
  /** Pixels of a chunk for each of the map's: a power of two, so that a slow zoom seldom repaints. */
  #density = 1;

  constructor(map: TileMap, plane: Plane) {
    this.#map = map;
    this.#plane = plane;
    this.#finest = 2 ** Math.ceil(Math.log2(plane.finest));
    this.container.blendMode = plane.blend;
  }

  /** @param resolution pixels of the device for each of the page's. */
  update({ view, zoom }: Camera, resolution: number, seconds: number): void {
    const { unit } = this.#map;
    const pixels = zoom * resolution;
    const scale = { x: pixels / unit.x, y: pixels / unit.y };
    const isSmooth = this.#map.isSmoothAt(scale);
    const density = this.#densityFor(scale, isSmooth);
    const corner = this.#map.cornerOf(this.#plane, view);
    const chunks = this.#chunks.within({
      x: corner.x * density,
      y: corner.y * density,
      width: view.width * unit.x * density,
      height: view.height * unit.y * density,
    });

    // Edges lie on the device's pixels. Between two, the canvas renderer would show a seam.
    const edge = (axis: 'x' | 'y', at: number) => {
      const pixel =
        Math.round((at / density) * scale[axis]) - Math.round(corner[axis] * scale[axis]);
      return view[axis] + pixel / pixels;
    };
    const shown = new Set<Container>();
    for (const chunk of chunks.filter((one) => one !== undefined)) {
      const { area, sprite } = chunk;
      if (!chunk.moment?.lastsTo(seconds)) this.#repaint(chunk, seconds);
      const [left, top] = [edge('x', area.x), edge('y', area.y)];
      sprite.position.set(left, top);
      sprite.setSize(edge('x', area.x + CHUNK_SIZE) - left, edge('y', area.y + CHUNK_SIZE) - top);
      smoothen(sprite.texture, isSmooth);
      shown.add(sprite);
    }
    for (const sprite of this.container.children) sprite.visible = shown.has(sprite);
  }

  clear(): void {
    this.#chunks.clear();
  }

  /** A smooth picture stands being enlarged a little, and a sharp one is never shrunk. */
  #densityFor(scale: Point, isSmooth: boolean): number {
    const octave = Math.log2(Math.min(scale.x, scale.y));
    const wanted = 2 ** (isSmooth ? Math.ceil(octave - 0.25) : Math.floor(octave));
    const density = Math.min(wanted, this.#finest);
    if (density !== this.#density) this.clear();
    this.#density = density;
    return density;
  }

  #framing(area: Box) {
    return {
      box: { x: 0, y: 0, width: PAINTED_SIZE, height: PAINTED_SIZE },
      scale: { x: this.#density, y: this.#density },
      shift: { x: GUTTER - area.x, y: GUTTER - area.y },
    };
  }

  #make(area: Box): Chunk | undefined {
    if (!this.#plane.touches(areaOn(this.#framing(area)))) return undefined;
    const context = createCanvas(PAINTED_SIZE, PAINTED_SIZE, { willReadFrequently: true });
    const texture = new Texture({
      source: new ImageSource({ resource: context.canvas }),
      frame: new Rectangle(GUTTER, GUTTER, CHUNK_SIZE, CHUNK_SIZE),
    });
    return { area, context, sprite: this.container.addChild(new Sprite(texture)) };
  }

  #repaint(chunk: Chunk, seconds: number): void {
    const { area, context, sprite } = chunk;
    const framing = this.#framing(area);
    chunk.moment = new Moment(seconds);
    context.clearRect(0, 0, PAINTED_SIZE, PAINTED_SIZE);
    context.imageSmoothingEnabled = this.#map.isSmoothAt(framing.scale);
    context.imageSmoothingQuality = 'medium';
    this.#plane.paint({ ...framing, context, moment: chunk.moment }, false);
    sprite.texture.source.update();
  }
}

function smoothen({ source: { style } }: Texture, isSmooth: boolean): void {
  const mode = isSmooth ? 'linear' : 'nearest';
  if (style.scaleMode === mode) return;
  style.scaleMode = mode;
  style.update();
}
