import { createHash } from 'node:crypto';
import { statSync } from 'node:fs';
import { dirname, extname, isAbsolute, join } from 'node:path';
import { Command } from 'commander';
import { InputError, Problems } from '../core/index.ts';
import {
  decodeText,
  type FileSource,
  flattenLayers,
  type PackFile,
  readSheet,
  readTiledMap,
  type TileLayer,
} from '../formats/index.ts';
import { isPackFile, parseJson } from '../formats/internal.ts';
import { onShelf, toolsOf } from '../shelf/index.ts';
import { onFile, readUserFile } from './files.ts';
import { printFigures, printJson, printProblems } from './output.ts';

export const inspectCommand = new Command('inspect')
  .description('show what the engine reads from a Tiled map, a sprite sheet or a table of weapons')
  .argument('<file>', 'a .tmx, .tmj, .json, .csv or .tsv file')
  .option('--json', 'print one JSON value')
  .addHelpText('after', '\nExample:\n  gridwright inspect my-game/maps/map1.tmx')
  .action(async (path: string, { json }: { json?: boolean }) => {
    const found = await inspect(readUserFile(path));
    if (json) printJson(found);
    else printFigures(found);
  });

/** What a file is, by its ending, or for JSON by what it holds. */
export async function inspect(file: PackFile): Promise<object> {
  const ending = extname(file.path).toLowerCase();
  if (ending === '.csv' || ending === '.tsv') return inspectTable(file);
  if (ending === '.tmx' || ending === '.tmj') return inspectMap(file);
  if (ending !== '.json') {
    const message =
      'this is no kind of file that can be inspected; those end in .tmx, .tmj, .json, .csv or .tsv. For a pack, use "check"';
    throw InputError.at({ file: file.path }, message);
  }
  const parsed = Object(parseJson(decodeText(file.bytes, file.path), file.path));
  return 'layers' in parsed || 'tilewidth' in parsed ? inspectMap(file) : inspectSheet(file);
}

/** A map's tilesets and templates, where Tiled would look for them. */
const BESIDE: FileSource = {
  resolve(from, relative) {
    const path = join(dirname(from), relative.replaceAll('\\', '/'));
    if (isAbsolute(relative) || !isPackFile(`file${extname(path)}`)) return undefined;
    const stats = onFile(path, 'read', () => statSync(path, { throwIfNoEntry: false }));
    return stats?.isFile() ? readUserFile(path) : undefined;
  },
};

async function inspectMap(file: PackFile) {
  const map = await readTiledMap(file, BESIDE);
  const { orientation, width, height, tileWidth, tileHeight, infinite } = map;
  const layers = flattenLayers(map.layers);
  const tileLayers = layers.filter((layer) => layer.kind === 'tiles').map(inspectLayer);
  const objects = layers.reduce(
    (sum, layer) => sum + (layer.kind === 'objects' ? layer.objects.length : 0),
    0,
  );
  return {
    kind: 'tiled',
    orientation,
    width,
    height,
    tileWidth,
    tileHeight,
    infinite,
    tileLayers,
    objects,
  };
}

/** The hash is of a line `x,y,gid` for each tile, row by row. */
function inspectLayer(layer: TileLayer) {
  const strips = layer.chunks.flatMap(({ x, y, width, height, gids }) =>
    Array.from({ length: height }, (_, row) => ({
      x,
      y: y + row,
      gids: gids.subarray(row * width, (row + 1) * width),
    })),
  );
  const hash = createHash('sha256');
  let tiles = 0;
  for (const { x, y, gids } of strips.sort((a, b) => a.y - b.y || a.x - b.x)) {
    const lines = [...gids].flatMap((gid, at) => (gid === 0 ? [] : `${x + at},${y},${gid}\n`));
    hash.update(lines.join(''));
    tiles += lines.length;
  }
  return { name: layer.name, tiles, sha256: hash.digest('hex') };
}

function inspectSheet(file: PackFile) {
  const { frames, tags } = readSheet(file);
  return {
    kind: 'sheet',
    frames: frames.length,
    tags: tags.map(({ name, from, to }) => ({ name, from, to })),
  };
}

async function inspectTable(file: PackFile): Promise<object> {
  const problems = new Problems();
  const found = (await toolsOf(onShelf('tactics'))).inspectTable?.(file, problems);
  problems.throwIfErrors();
  printProblems(problems.list);
  return Object(found);
}
