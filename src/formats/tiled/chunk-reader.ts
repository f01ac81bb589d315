import type { Box } from '../../math/index.ts';
import { LIMIT, MIB } from '../limits.ts';
import { BYTES_PER_GID, readGids } from './gids.ts';
import type { Chunk, TiledMap } from './model.ts';
import type { Part } from './part.ts';

type MapSize = Pick<TiledMap, 'width' | 'height' | 'infinite'>;

interface Reservation {
  readonly layer: Part;
  readonly areas: readonly { readonly holder: Part; readonly area: Box }[];
  readonly chunks: Chunk[];
}

/**
 * Reads the cells of a map's tile layers in two steps, so that a map past the limits is refused
 * before any layer is unpacked.
 */
export class ChunkReader {
  readonly #map: MapSize;
  readonly #reservations: Reservation[] = [];
  #bytes = 0;

  constructor(map: MapSize) {
    this.#map = map;
  }

  /** Checks a layer's size. The list that it returns is empty until `fill`. */
  reserve(layer: Part): readonly Chunk[] {
    const { errors } = layer.problems;
    const areas = this.#holders(layer).map((holder) => ({ holder, area: this.#areaOf(holder) }));
    if (layer.problems.errors > errors) return [];
    checkSpan(layer, areas);
    if (this.#bytes > LIMIT.unpackedBytes) return [];
    for (const { area } of areas) this.#bytes += area.width * area.height * BYTES_PER_GID;
    if (this.#bytes > LIMIT.unpackedBytes) {
      const limit = `${LIMIT.unpackedBytes / MIB} MiB`;
      throw layer.error(`with it the map's layers unpack to more than the limit of ${limit}`);
    }
    const chunks: Chunk[] = [];
    this.#reservations.push({ layer, areas, chunks });
    return chunks;
  }

  async fill(): Promise<void> {
    if (this.#bytes > LIMIT.unpackedBytes) return;
    for (const { layer, areas, chunks } of this.#reservations) {
      for (const { holder, area } of areas) {
        try {
          chunks.push({ ...area, gids: await readGids(layer, holder, area.width * area.height) });
        } catch (error) {
          layer.problems.keep(error);
        }
      }
    }
  }

  /** The records that hold cells. An infinite map's layer has none until it is painted. */
  #holders(layer: Part): Part[] {
    const chunks = layer.parts('chunks');
    const { data = '' } = layer.raw;
    const isBlank = typeof data === 'string' && data.trim() === '';
    return chunks.length > 0 || (this.#map.infinite && isBlank) ? chunks : [layer];
  }

  #areaOf(holder: Part): Box {
    return {
      x: holder.whole('x', -Infinity, 0),
      y: holder.whole('y', -Infinity, 0),
      width: holder.whole('width', 0, this.#map.width),
      height: holder.whole('height', 0, this.#map.height),
    };
  }
}

function checkSpan(layer: Part, areas: Reservation['areas']): void {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { area } of areas) {
    left = Math.min(left, area.x);
    top = Math.min(top, area.y);
    right = Math.max(right, area.x + area.width);
    bottom = Math.max(bottom, area.y + area.height);
  }
  if (Math.max(right - left, bottom - top) > LIMIT.mapSide) {
    const limit = `${LIMIT.mapSide} × ${LIMIT.mapSide}`;
    throw layer.error(`it spans ${right - left} × ${bottom - top} tiles; the limit is ${limit}`);
  }
}
