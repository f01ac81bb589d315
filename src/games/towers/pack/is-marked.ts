import { cellsOf, flattenLayers, type TiledMap } from 'gridwright/formats';

/**
 * Whether a map drawn as it is may show something special on some cells: a tile that is used
 * nowhere else, or any picture that is not on the grid.
 */
export function isMarked(map: TiledMap, isInside: (x: number, y: number) => boolean): boolean {
  const [inside, outside] = [new Set<number>(), new Set<number>()];
  for (const layer of flattenLayers(map.layers).filter(({ visible }) => visible)) {
    if (layer.kind === 'image') return true;
    if (layer.kind === 'tiles') {
      for (const { x, y, gid } of cellsOf(layer)) (isInside(x, y) ? inside : outside).add(gid);
    } else if (layer.objects.some(({ shape }) => shape.kind === 'tile')) return true;
  }
  return [...inside].some((gid) => !outside.has(gid));
}
