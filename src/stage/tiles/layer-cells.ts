import type { TileLayer } from '../../formats/index.ts';
import { boxAround } from '../../formats/internal.ts';
import { type Box, contains, widen } from '../../math/index.ts';
import { BoxIndex } from './box-index.ts';
import { cornersOf } from './boxes.ts';
import type { Cell, Projection } from './projection.ts';

/** In cells. Tiled's chunks are 16 across. */
const INDEX_SQUARE = 64;

export interface FilledCell extends Cell {
  readonly gid: number;
}

/** Finds a tile layer's cells by where they are shown, without looking at the others. */
export class LayerCells {
  readonly #projection: Projection;
  readonly #chunks: BoxIndex<{ readonly box: Box; readonly gids: Uint32Array }>;

  constructor(layer: TileLayer, projection: Projection) {
    this.#projection = projection;
    const chunks = layer.chunks.map(({ gids, ...box }) => ({ box, gids }));
    this.#chunks = new BoxIndex(chunks, INDEX_SQUARE);
  }

  /** The cells, but for the empty ones, whose feet are in an area, in no particular order. */
  *within(area: Box): Generator<FilledCell> {
    const range = widen(boxAround(cornersOf(area).map(this.#projection.cellNear)), 1);
    for (const { box, gids } of this.#chunks.within(range)) {
      const right = Math.min(box.x + box.width, range.x + range.width);
      const bottom = Math.min(box.y + box.height, range.y + range.height);
      for (let y = Math.max(box.y, Math.ceil(range.y)); y < bottom; y++) {
        for (let x = Math.max(box.x, Math.ceil(range.x)); x < right; x++) {
          const gid = gids[(y - box.y) * box.width + x - box.x];
          if (gid === 0) continue;
          const foot = this.#projection.footOf(x, y);
          if (contains(area, foot.x, foot.y)) yield { x, y, foot, gid };
        }
      }
    }
  }
}
