import { type TiledMap, type TileLayer, type Tileset, tileOf } from '../../formats/index.ts';
import { type Box, clamp, overlaps, widen } from '../../math/index.ts';
import { createCanvas } from '../canvas.ts';
import { type FilledCell, LayerCells } from './layer-cells.ts';
import type { MapImages } from './map-images.ts';
import type { Moment } from './moment.ts';
import { type Projection, projectionOf } from './projection.ts';
import { areaOn, type LayerPainter, type Surface } from './surface.ts';
import { type Imprint, press, TileBrush } from './tile-brush.ts';

/** Paints a tile layer. */
export class TilePainter implements LayerPainter {
  readonly finest: number;
  readonly #map: TiledMap;
  readonly #projection: Projection;
  readonly #cells: LayerCells;
  readonly #brush: TileBrush;
  /** How far any tile may reach from its foot, however it is turned. */
  readonly #reach: number;

  constructor(map: TiledMap, layer: TileLayer, images: MapImages) {
    this.#map = map;
    this.#projection = projectionOf(map);
    this.#cells = new LayerCells(layer, this.#projection);
    this.#brush = new TileBrush(map, images, layer.tint);

    const cell = Math.max(map.tileWidth, map.tileHeight);
    let [reach, finest] = [cell, 1];
    for (const tileset of map.tilesets) {
      const { renderSize, tileOffset } = tileset;
      for (const side of sidesOf(tileset, images)) {
        const shown = renderSize === 'grid' ? cell : side;
        const offset = (Math.hypot(tileOffset.x, tileOffset.y) * shown) / side;
        reach = Math.max(reach, 1.25 * shown + offset);
        finest = Math.max(finest, side / shown);
      }
    }
    this.#reach = reach;
    this.finest = map.orientation === 'orthogonal' ? finest : 1;
  }

  touches(area: Box): boolean {
    return !this.#cells.within(widen(area, this.#reach)).next().done;
  }

  /** Only squares still fit together when each is scaled alone. Other shapes are put together first. */
  paint(surface: Surface): void {
    const { context, scale, shift, moment } = surface;
    const isUnscaled = scale.x === 1 && scale.y === 1;
    if (isUnscaled || this.#map.orientation === 'orthogonal') {
      this.#paintCells(surface);
      return;
    }
    // The margin is what scaling blends into the edge.
    const area = widen(areaOn(surface), clamp(2 / Math.min(scale.x, scale.y), 2, 128));
    if (!this.touches(area)) return;
    const [x, y] = [Math.floor(area.x), Math.floor(area.y)];
    const box = { x: 0, y: 0, width: Math.ceil(area.width), height: Math.ceil(area.height) };
    const whole = createCanvas(box.width, box.height, { willReadFrequently: true });
    whole.globalAlpha = context.globalAlpha;
    whole.imageSmoothingEnabled = context.imageSmoothingEnabled;
    this.#paintCells({
      context: whole,
      box,
      scale: { x: 1, y: 1 },
      shift: { x: -x, y: -y },
      moment,
    });

    context.globalAlpha = 1;
    context.setTransform(scale.x, 0, 0, scale.y, shift.x, shift.y);
    context.drawImage(whole.canvas, x, y);
    context.resetTransform();
  }

  #paintCells(surface: Surface): void {
    const area = areaOn(surface);
    const imprints = new Map<number, Imprint>();
    const cells = [...this.#cells.within(widen(area, this.#reach))];
    for (const cell of cells.sort(this.#projection.compare)) {
      const imprint = imprints.get(cell.gid) ?? this.#imprintOf(cell.gid, surface.moment);
      imprints.set(cell.gid, imprint);
      if (showsIn(area, cell, imprint)) press(surface, imprint, cell.foot);
    }
  }

  /** A tile as it stands on (0, 0). */
  #imprintOf(gid: number, moment: Moment): Imprint {
    const tile = tileOf(this.#map.tilesets, gid);
    const size = this.#brush.sizeOf(tile?.tileset.renderSize === 'tile' ? tile : undefined);
    const stamp = this.#brush.stampOf(tile, { x: 0, y: -size.height, ...size });
    return this.#brush.imprintOf(tile, stamp, moment);
  }
}

function showsIn(area: Box, { foot }: FilledCell, { bounds }: Imprint): boolean {
  return overlaps(area, { ...bounds, x: bounds.x + foot.x, y: bounds.y + foot.y });
}

/** The longer side of each size of tile in a tileset. */
function sidesOf(tileset: Tileset, images: MapImages): number[] {
  return [0, ...tileset.tiles.keys()]
    .flatMap((id) => images.clipOf(tileset, id) ?? [])
    .map(({ width, height }) => Math.max(width, height));
}
