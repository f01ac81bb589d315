import { flowField } from 'gridwright/grid';
import { type LevelMap, modesOf, type Tile } from './level.ts';
import { castleTiles, walkingGrid } from './terrain.ts';

/** What keeps a map from being played. Where the road leads through, so does the open field. */
export function mapFaults(map: LevelMap): { message: string; tile?: Tile }[] {
  const castle = castleTiles(map);
  const missing = [
    ...(map.lairs.length === 0 ? [{ message: 'the map has no lair. It needs at least one.' }] : []),
    ...(castle.length === 0 ? [{ message: 'the map has no castle. It needs one.' }] : []),
  ];
  if (missing.length > 0) return missing;

  const [mode] = modesOf(map);
  const field = flowField(walkingGrid(map, mode), castle);
  return map.lairs
    .filter(([x, y]) => field.distance(x, y) === Infinity)
    .map((tile) => {
      const route = `from the lair at (${tile[0]}, ${tile[1]}) to the castle`;
      const message = mode === 'road' ? `the road does not lead ${route}` : `no way leads ${route}`;
      return { message, tile };
    });
}
