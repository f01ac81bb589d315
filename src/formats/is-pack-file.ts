const ENDINGS = new Set(
  [
    ['txt', 'map', 'csv', 'tsv', 'json', 'ink'],
    ['tmx', 'tmj', 'tsx', 'tsj', 'tx', 'tj', 'xml'],
    ['svg', 'png', 'jpg', 'jpeg', 'webp', 'gif', 'bmp'],
    ['gltf', 'glb'],
    ['mml', 'ogg', 'opus', 'mp3', 'm4a', 'wav', 'flac'],
    ['woff', 'woff2', 'ttf', 'otf'],
  ].flat(),
);

/** Hidden files and folders, Office's lock files, and what tools leave beside a pack. */
const CLUTTER = /^(?:\.|~\$|__macosx$|node_modules$)/;

/**
 * Whether any reader could want the file at this path, which is relative to the pack's folder.
 * Editors' backups (`towers.txt~`, `towers.txt.bak`) have no known ending.
 */
export function isPackFile(path: string): boolean {
  const lower = path.toLowerCase();
  const ending = /\.(\w+)$/.exec(lower)?.[1] ?? '';
  return ENDINGS.has(ending) && !lower.split('/').some((part) => CLUTTER.test(part));
}

/** Files are found by name one level down, but a map's tileset or picture may lie deeper. */
const DEEPEST = 4;

/** Whether the folder at this path, relative to the pack's, is worth looking into. */
export function mayHoldPackFiles(path: string): boolean {
  return path.split('/').length <= DEEPEST && isPackFile(`${path}/file.txt`);
}
