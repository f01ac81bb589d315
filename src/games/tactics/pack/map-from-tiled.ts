import { InputError, Problems } from 'gridwright/core';
import {
  areaOf,
  BadValue,
  cellsOf,
  editLayers,
  flattenLayers,
  foldName,
  isCalled,
  type Layer,
  type TiledMap,
  type TiledObject,
  Tiling,
  tileOf,
  unknownWord,
} from 'gridwright/formats';
import { MOST, SIDES, type Tile } from '../rules/level.ts';
import type { DrawnMap, Placed } from './drawn-map.ts';
import { TerrainList } from './ground.ts';
import { isUsuallyClosed, KNOWN_TERRAINS } from './looks.ts';
import { keyOf, type Named } from './named.ts';
import { parsePlacement } from './parse-placement.ts';
import type { TerrainEntry } from './read-terrain.ts';

/** A cell's terrain is the class of its topmost tile that has one. Each object with a class is a unit. */
export function mapFromTiled(
  tiled: TiledMap,
  entries: Named<TerrainEntry>,
  units: Named<unknown>,
): DrawnMap {
  if (tiled.orientation !== 'orthogonal') {
    throw InputError.at(tiled, `the map is ${tiled.orientation}; Tactics needs an orthogonal one`);
  }
  const layers: Layer[] = flattenLayers(tiled.layers);
  const tileLayers = layersOfTerrain(tiled);
  if (tileLayers.length === 0) throw InputError.at(tiled, 'the map needs a tile layer');
  function* painted(): Generator<Tile> {
    for (const layer of tileLayers) for (const { x, y } of cellsOf(layer)) yield [x, y];
  }
  const area = areaOf(tiled, painted(), MOST.side);
  if (area.width === 0) throw InputError.at(tiled, 'the map has no tiles');

  const problems = new Problems();
  const list = new TerrainList(entries);
  const cells = new Array<number>(area.width * area.height).fill(list.indexOf('grass', true));
  // Looking each gid up once also reports a wrong tile once, however often it is painted.
  const meanings = new Map<number, number | undefined>();
  for (const layer of tileLayers) {
    for (const { x, y, gid } of cellsOf(layer)) {
      const report = (fault: string) =>
        problems.error(layer.place, `the tile at (${x}, ${y}): ${fault}`);
      if (!meanings.has(gid)) meanings.set(gid, meaningOf(gid, report));
      const [column, row] = [x - area.x, y - area.y];
      if (column < 0 || row < 0 || column >= area.width || row >= area.height) {
        report('it lies outside the map; make the layer as large as the map');
        break;
      }
      const at = row * area.width + column;
      cells[at] = meanings.get(gid) ?? cells[at];
    }
  }

  function meaningOf(gid: number, report: (fault: string) => void): number | undefined {
    const tile = tileOf(tiled.tilesets, gid);
    if (!tile) report(`gid ${gid} is in none of the map's tilesets`);
    const name = keyOf(tile?.class ?? '');
    if (!tile || name === '') return undefined;
    const passable = propertyOf(tile, 'passable');
    if (passable !== undefined) return list.indexOf(name, !['false', '0', 'no'].includes(passable));
    if (entries && !entries.has(name) && !KNOWN_TERRAINS.includes(name)) {
      const fault = unknownWord(
        tile.class,
        'a terrain',
        new Set([...entries.keys(), ...KNOWN_TERRAINS]),
      );
      report(`${fault} (a new one needs a block in terrain.txt)`);
    }
    const mayHaveCost = !entries || entries.get(name)?.costs.foot !== undefined;
    return list.indexOf(name, mayHaveCost || !isUsuallyClosed(name));
  }

  /** A tile object takes its tile's class, so a tree set down as an object has one. */
  function isScenery(object: TiledObject): boolean {
    const name = keyOf(object.class);
    const isTerrain = entries?.has(name) || KNOWN_TERRAINS.includes(name);
    const mayBeTerrain = isTerrain || (!entries && !units?.has(name) && !isSide(name));
    return object.shape.kind === 'tile' && mayBeTerrain && !propertyOf(object, 'side');
  }

  const placements: Placed[] = [];
  const troops = new Set<TiledObject>();
  for (const layer of layers.filter((one) => one.kind === 'objects')) {
    const tiling = new Tiling(tiled, tileLayers[0], layer);
    for (const object of layer.objects.filter((one) => !isScenery(one))) {
      const [x, y] = tiling.under(object);
      try {
        const words = placementWordsOf(object, [x - area.x, y - area.y]);
        if (!words) continue;
        troops.add(object);
        placements.push({
          placement: parsePlacement(words, units),
          place: object.place,
          object: object.id,
        });
      } catch (error) {
        if (!(error instanceof BadValue)) throw error;
        problems.error(object.place, `object ${object.id}: ${error.message}`);
      }
    }
  }
  problems.throwIfErrors();
  const map = { width: area.width, height: area.height, cells };
  const scenery = editLayers(tiled, (layer) =>
    layer.kind === 'objects'
      ? { ...layer, objects: layer.objects.filter((one) => !troops.has(one)) }
      : layer,
  );
  const tiles = { map: scenery, area, offset: tileLayers[0].offset };
  return { map, terrains: list.terrains, placements, tiles };
}

/** What hangs above the units, or drifts by with parallax, is only scenery. */
function layersOfTerrain(tiled: TiledMap) {
  const beneath = editLayers(tiled, (layer) => (isCalled(layer, 'above') ? undefined : layer));
  return flattenLayers(beneath.layers)
    .filter((layer) => layer.kind === 'tiles')
    .filter(({ parallax }) => parallax.x === 1 && parallax.y === 1);
}

const isSide = (name: string) => SIDES.some((side) => side === foldName(name));

/** An object as a `place` line. Its class is the side and its name the unit, or its class is the unit. */
function placementWordsOf(object: TiledObject, [x, y]: Tile): string | undefined {
  const written = object.class.trim();
  const sideProperty = propertyOf(object, 'side');
  if (written === '' && sideProperty === undefined) return undefined;
  if (x < 0 || y < 0) throw new BadValue('it is off the map; move it onto a tile');

  const side = sideProperty ?? (isSide(written) ? written : undefined);
  if (side === undefined) {
    throw new BadValue(`${unknownWord(written, 'a side', SIDES)} (or add a property "side")`);
  }
  const isUnit = !isSide(written) && !['', 'unit'].includes(foldName(written));
  const unit = propertyOf(object, 'unit') ?? (isUnit ? written : object.name.trim());
  if (!/^\S+$/.test(unit)) throw new BadValue('name it after its unit, such as "knight"');

  const options = [propertyOf(object, 'stance')];
  for (const flag of ['leader', 'guest'])
    if (propertyOf(object, flag) === 'true') options.push(flag);
  for (const keyword of ['level', 'round', 'if', 'unless']) {
    const value = propertyOf(object, keyword, keyword === 'if' || keyword === 'unless');
    if (value !== undefined) options.push(keyword, value);
  }
  return [side, unit, x, y, ...options].join(' ');
}

function propertyOf(
  { properties }: Pick<TiledObject, 'properties'>,
  name: string,
  keepsCase = false,
) {
  const [, value] = [...properties].find(([key]) => foldName(key.trim()) === name) ?? [];
  if (value === undefined || value === '') return undefined;
  return keepsCase ? String(value).trim() : keyOf(String(value));
}
