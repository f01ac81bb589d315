import {
  cellsOf,
  flattenLayers,
  type TiledLevel,
  type TiledMap,
  type TileLayer,
} from '../../formats/index.ts';
import { type Box, contains, widen } from '../../math/index.ts';

/** In cells: farther than a game's camera sees past the edge. */
const REACH = 96;
const SHADE = '#8c8c9c';
const DARK = '#1b1820';

/**
 * A level's map with something to see beyond its edge. That is its background colour if it has
 * one, and otherwise the tiles that are commonest along the edge, in shade.
 */
export function surround({ map, area }: TiledLevel): TiledMap {
  if (map.background) return map;
  const layers = flattenLayers(map.layers).filter(({ visible }) => visible);
  const isFilled = layers.some((layer) => layer.kind === 'image' && layer.repeatX && layer.repeatY);
  const beyond = layers
    .filter((layer) => layer.kind === 'tiles')
    .flatMap((layer) => (isFilled ? [] : (continued(layer, area) ?? [])));
  return { ...map, background: DARK, layers: [...beyond, ...map.layers] };
}

function continued(layer: TileLayer, area: Box): TileLayer | undefined {
  const inner = widen(area, -1);
  const counts = new Map<number, number>();
  let empty = area.width * area.height - Math.max(0, inner.width) * Math.max(0, inner.height);
  for (const { x, y, gid } of cellsOf(layer)) {
    if (!contains(area, x, y) || contains(inner, x, y)) continue;
    counts.set(gid, (counts.get(gid) ?? 0) + 1);
    empty--;
  }
  const [gid, count = 0] = [...counts].sort((a, b) => b[1] - a[1]).at(0) ?? [];
  if (gid === undefined || count < empty) return undefined;

  const outer = widen(area, REACH);
  const gids = new Uint32Array(outer.width * outer.height).fill(gid);
  for (let row = REACH; row < REACH + area.height; row++) {
    gids.fill(0, row * outer.width + REACH, row * outer.width + REACH + area.width);
  }
  return { ...layer, name: '', class: '', tint: SHADE, chunks: [{ ...outer, gids }] };
}
