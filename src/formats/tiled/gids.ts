import { decompressor } from '../decompress.ts';
import { quote } from '../wording.ts';
import { embeddedBytes } from './embedded-bytes.ts';
import type { Part } from './part.ts';
import { MOST_GID } from './tile-of.ts';

export const BYTES_PER_GID = 4;

/** The `count` cells in the `data` of `holder`, which is `layer` itself or one of its chunks. */
export async function readGids(layer: Part, holder: Part, count: number): Promise<Uint32Array> {
  const { data } = holder.raw;
  if (Array.isArray(data)) return fromList(holder, data, count);
  const text = holder.text('data');
  if (layer.kind('encoding', ['csv', 'base64']) === 'csv') {
    return fromList(holder, csvCells(text), count);
  }

  const packed = embeddedBytes(text);
  if (!packed) throw holder.error('its data is not valid base64');
  const bytes = layer.text('compression', '') ? await unpack(layer, packed, count) : packed;
  checkCount(holder, bytes.length / BYTES_PER_GID, count);
  const view = new DataView(bytes.buffer);
  const gids = new Uint32Array(count);
  for (let i = 0; i < count; i++) gids[i] = view.getUint32(i * BYTES_PER_GID, true);
  return gids;
}

function fromList(holder: Part, cells: Iterable<unknown>, count: number): Uint32Array {
  const gids = new Uint32Array(count);
  let found = 0;
  for (const cell of cells) {
    const gid = typeof cell === 'string' && /^\d+$/.test(cell) ? Number(cell) : cell;
    if (typeof gid !== 'number' || !Number.isInteger(gid) || gid < 0 || gid > MOST_GID) {
      const shown = typeof cell === 'object' ? 'not a number' : quote(String(cell));
      throw holder.error(`cell ${found + 1} is ${shown}; it must be a tile's number`);
    }
    if (found < count) gids[found] = gid;
    found++;
  }
  checkCount(holder, found, count);
  return gids;
}

/** One at a time: splitting the largest layer would make sixteen million strings at once. */
function* csvCells(text: string): Generator<string> {
  for (const [cell] of text.matchAll(/[^\s,]+/g)) yield cell;
}

async function unpack(layer: Part, packed: Uint8Array, count: number): Promise<Uint8Array> {
  const compression = layer.kind('compression', ['gzip', 'zlib', 'zstd']);
  const decompress = await decompressor(compression);
  try {
    return decompress(packed, count * BYTES_PER_GID);
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error);
    throw layer.error(`its ${compression} data is damaged: ${reason}`);
  }
}

function checkCount(holder: Part, found: number, count: number): void {
  if (found !== count)
    throw holder.error(`its data has ${found} cells, but its size needs ${count}`);
}
