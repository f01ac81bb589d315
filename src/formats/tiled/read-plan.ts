import { type FilePlace, InputError, type Problems } from '../../core/index.ts';
import { cos, type Point, sin } from '../../math/index.ts';
import type { Pack, PackFile } from '../pack.ts';
import { quote, unknownWord } from '../wording.ts';
import { cellsOf } from './cells-of.ts';
import { editLayers, isCalled } from './edit-layers.ts';
import { flattenLayers } from './flatten-layers.ts';
import type { Properties, TiledMap, TiledObject } from './model.ts';
import {
  MAP_ENDINGS,
  type MapPlan,
  MOST_CLASSES,
  NO_CLASS,
  type PlanProperties,
  type Thing,
} from './plan.ts';
import { faultsOf, MOST_SIDE, type PlanLegend } from './plan-legend.ts';
import { readTiledMap } from './read-tiled-map.ts';
import { tileOf } from './tile-of.ts';
import { checkDrawable } from './tiled-level.ts';

/** The Tiled maps of a pack. */
export function mapFilesIn(pack: Pack): PackFile[] {
  const names = MAP_ENDINGS.flatMap((ending) => pack.namesEndingIn(ending));
  return names.map((name) => pack.require(name));
}

/** Each map of a pack by its name. A number before the name gives the order, as in `2-cave.tmx`. */
export async function readPlans<Kind extends string>(
  pack: Pack,
  legend: PlanLegend<Kind>,
  problems: Problems,
): Promise<Record<string, MapPlan<Kind>>> {
  const named = mapFilesIn(pack).map((file) => {
    const [, number = Infinity, id = ''] = /(?:(\d+)-)?([^/]+)\.\w+$/.exec(file.path) ?? [];
    return { file, id, order: Number(number) };
  });
  if (named.length === 0)
    problems.error({ file: 'maps' }, 'the pack needs a Tiled map, ending in .tmx or .tmj');
  const plans = new Map<string, MapPlan<Kind>>();
  for (const { file, id } of named.sort((a, b) => a.order - b.order || 0)) {
    if (plans.has(id)) problems.error({ file: file.path }, `two maps are named ${quote(id)}`);
    try {
      const map = await readTiledMap(file, pack, { mostSide: MOST_SIDE });
      checkDrawable(map, pack, problems);
      plans.set(id, planOf(map, legend, problems));
    } catch (error) {
      problems.keep(error);
    }
  }
  return Object.fromEntries(plans);
}

function planOf<Kind extends string>(
  map: TiledMap,
  legend: PlanLegend<Kind>,
  problems: Problems,
): MapPlan<Kind> {
  if (map.orientation !== 'orthogonal' || map.infinite)
    throw InputError.at(map, 'the map must be orthogonal, and not infinite; see Map Properties');
  const { tileSize, tiles: classes } = legend;
  const places = new Map<Thing, FilePlace>();
  const scale = { x: tileSize / map.tileWidth, y: tileSize / map.tileHeight };
  for (const layer of flattenLayers(map.layers).filter((one) => one.kind === 'objects')) {
    for (const object of layer.objects) {
      if (object.class) places.set(thingOf(object, layer.offset, scale, tileSize), object.place);
      else if (object.shape.kind !== 'tile' && object.shape.kind !== 'text')
        problems.warn(object.place, 'this object has no class, so the game leaves it out');
    }
  }
  const plan = {
    ...{ file: map.file, tileSize, classes },
    rows: rowsOf(map, classes, problems),
    // `faultsOf` reports each class that is not a `Kind`.
    things: [...places.keys()] as Thing<Kind>[],
    properties: plainOf(map.properties),
  };
  for (const [message, thing] of faultsOf(plan, legend))
    problems.error((thing && places.get(thing)) ?? map, message);
  return plan;
}

/** The topmost tile with a class counts. Layers called `above`, and those with parallax, are scenery. */
export function rowsOf(map: TiledMap, classes: readonly string[], problems: Problems): string[] {
  const rows = Array.from({ length: map.height }, () => Array(map.width).fill(NO_CLASS));
  const { layers } = editLayers(map, (layer) => (isCalled(layer, 'above') ? undefined : layer));
  for (const layer of flattenLayers(layers).filter((one) => one.kind === 'tiles')) {
    if (layer.parallax.x !== 1 || layer.parallax.y !== 1) continue;
    const isShifted = layer.offset.x !== 0 || layer.offset.y !== 0;
    const kinds = new Map<number, string>();
    for (const { x, y, gid } of cellsOf(layer)) {
      const kind = kinds.get(gid) ?? tileOf(map.tilesets, gid)?.class ?? '';
      const isNew = !kinds.has(gid);
      kinds.set(gid, kind);
      if (kind === '') continue;
      const index = classes.indexOf(kind);
      if (index >= 0 && !isShifted) rows[y][x] = index.toString(MOST_CLASSES);
      else if (isNew) {
        const fault = isShifted
          ? 'a tile with a class needs a layer with no offset'
          : unknownWord(kind, 'a class of tile', classes);
        problems.error(layer.place, `at (${x}, ${y}), ${fault}`);
      }
    }
  }
  return rows.map((row) => row.join(''));
}

/** What has no size, such as a point, is as large as a tile. */
function thingOf(object: TiledObject, offset: Point, scale: Point, tileSize: number): Thing {
  const { shape, width, height } = object;
  const anchor = shape.kind === 'tile' ? shape.tile.tileset.objectAnchor : { x: 0, y: 0 };
  const [across, down] = [(0.5 - anchor.x) * width, (0.5 - anchor.y) * height];
  const turn = (object.rotation * Math.PI) / 180;
  return {
    class: object.class,
    x: (offset.x + object.x + across * cos(turn) - down * sin(turn)) * scale.x,
    y: (offset.y + object.y + across * sin(turn) + down * cos(turn)) * scale.y,
    halfWidth: (Math.abs(width) * scale.x || tileSize) / 2,
    halfHeight: (Math.abs(height) * scale.y || tileSize) / 2,
    properties: plainOf(object.properties),
  };
}

/** A flag becomes `true` or `false` in words. Classes and lists are left out. */
function plainOf(properties: Properties): PlanProperties {
  const plain = [...properties].filter(([, value]) => typeof value !== 'object');
  return Object.fromEntries(
    plain.map(([name, value]) => [name, typeof value === 'number' ? value : String(value)]),
  );
}
