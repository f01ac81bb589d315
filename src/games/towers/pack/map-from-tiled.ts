import { type FilePlace, InputError, Problems } from 'gridwright/core';
import {
  areaOf,
  cellsOf,
  flattenLayers,
  foldName,
  type Layer,
  quote,
  suggest,
  type TiledMap,
  type TiledObject,
  type TileLayer,
  Tiling,
} from 'gridwright/formats';
import type { Box } from 'gridwright/math';
import { MOST, TILE, type Tile } from '../rules/level.ts';
import type { DrawnMap } from './drawn-map.ts';
import { isMarked } from './is-marked.ts';
import type { TileClasses } from './read-terrain.ts';
import { groundsIn, readGround } from './tiled-ground.ts';
import { tilesByMode } from './tiled-modes.ts';
import { warnOfStrays } from './tiled-strays.ts';
import { readThings, type Things } from './tiled-things.ts';

/** What a pack says of all its maps. */
export interface MapStyle {
  readonly classes: TileClasses;
  /** Whether they are drawn from their own tilesets. */
  readonly showsTiles: boolean;
  /** Whether it has a picture of its own for the castle. */
  readonly hasCastle: boolean;
}

const OPEN: readonly string[] = [TILE.grass, TILE.road];

/** Turns a Tiled map into a battlefield. Its lairs take turns in the order of their objects. */
export function mapFromTiled(
  map: TiledMap,
  { classes, showsTiles, hasCastle }: MapStyle,
  warnings: Problems,
): DrawnMap {
  if (map.orientation !== 'orthogonal') {
    throw InputError.at(map, `the map is ${map.orientation}; Towers needs an orthogonal one`);
  }
  const problems = new Problems();
  const ground = problems.attempt(() => findLayer(map, 'tiles', 'ground'));
  const objects = problems.attempt(() => findLayer(map, 'objects', 'things'));
  if (!ground || !objects) throw new InputError(problems.list);

  const things = readThings(objects, problems);
  const tiling = new Tiling(map, ground, objects);
  const area = areaOf(map, usedTiles(ground, things, tiling), MOST.side);
  const cells = readGround(map, ground, area, classes, problems);
  const report = ({ id, place }: TiledObject, fault: string) =>
    problems.error(place, `object ${id}: ${fault}`);

  if (things.castle && !paintCastle(cells, area, things.castle, tiling)) {
    report(things.castle, 'the castle covers the centre of no tile; move it or make it larger');
  }
  const places = new Map<Tile, FilePlace>();
  for (const lair of things.lairs) {
    const [column, row] = tiling.under(lair);
    const [x, y] = [column - area.x, row - area.y];
    const fault = lairFault(cells[y]?.[x]);
    if (fault) {
      report(lair, `the lair at (${column}, ${row}) ${fault}`);
    } else {
      cells[y][x] = TILE.lair;
      // Adding 0 turns -0 into 0.
      places.set([x + 0, y + 0], lair.place);
    }
  }
  const groundOf = groundsIn(map, classes);
  const misleads = (gid: number, x: number, y: number) => {
    const symbol = TILE[groundOf(gid) ?? 'grass'];
    if (!showsTiles) return symbol !== TILE.grass;
    // Drawn as it is, a layer of decoration is wrong only where it looks like an obstacle.
    return !OPEN.includes(symbol) && OPEN.includes(cells[y - area.y]?.[x - area.x]);
  };
  warnOfStrays(map, [ground, objects], misleads, warnings);
  problems.throwIfErrors();
  const isCastle = (x: number, y: number) => cells[y - area.y]?.[x - area.x] === TILE.castle;
  if (things.castle && showsTiles && !hasCastle && !isMarked(map, isCastle)) {
    warnings.warn(
      things.castle.place,
      'nothing shows where the castle is; paint it with tiles, or add a picture "castle"',
    );
  }
  return {
    tiles: showsTiles
      ? tilesByMode({ map, area, offset: ground.offset }, ground, groundOf)
      : undefined,
    map: { rows: cells.map((row) => row.join('')), lairs: [...places.keys()] },
    placeOfLair: (tile) => places.get(tile) ?? objects.place,
  };
}

function findLayer<Kind extends 'tiles' | 'objects'>(map: TiledMap, kind: Kind, name: string) {
  const isOfKind = (layer: Layer): layer is Layer & { kind: Kind } => layer.kind === kind;
  const layers: Layer[] = flattenLayers(map.layers);
  const candidates = layers.filter(isOfKind);
  const [first, second] = candidates.filter((layer) => foldName(layer.name.trim()) === name);
  if (second) throw InputError.at(second.place, `a second layer is named "${name}"; rename one`);
  if (first) return first;

  const nearest = suggest(
    name,
    candidates.map((layer) => layer.name),
  );
  const hint = nearest === undefined ? '' : `. Is ${quote(nearest)} meant to be it?`;
  const wanted = kind === 'tiles' ? 'a tile layer' : 'an object layer';
  throw InputError.at(map, `the map needs ${wanted} named "${name}"${hint}`);
}

function* usedTiles(ground: TileLayer, things: Things, tiling: Tiling): Generator<Tile> {
  for (const { x, y } of cellsOf(ground)) yield [x, y];
  for (const lair of things.lairs) yield tiling.under(lair);
  if (things.castle) yield* tiling.corners(things.castle);
}

/** Says whether the castle covers any tile. */
function paintCastle(cells: string[][], area: Box, castle: TiledObject, tiling: Tiling): boolean {
  for (let y = 0; y < area.height; y++) {
    for (let x = 0; x < area.width; x++) {
      if (tiling.covers(castle, [area.x + x, area.y + y])) cells[y][x] = TILE.castle;
    }
  }
  return cells.some((row) => row.includes(TILE.castle));
}

function lairFault(symbol: string | undefined): string | undefined {
  if (symbol === undefined) return 'is outside the map; move it onto a tile';
  if (symbol === TILE.castle) return 'is inside the castle; move one of them';
  return symbol === TILE.lair ? 'shares its tile with another; move one of them' : undefined;
}
