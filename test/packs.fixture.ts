import { readPackFolder, shippedFolder, shippedPack } from '../src/cli/pack-folder.ts';
import { Pack } from '../src/formats/index.ts';
import { openPack } from '../src/shelf/open-pack.ts';

export const shippedFiles = (game) => readPackFolder(shippedFolder(game));

const shipped = new Map(['towers', 'encore', 'tactics'].map((game) => [game, shippedPack(game)]));

/** Opens a pack as the command line and the page do. Each file is text or bytes. */
export function open(files) {
  const entries = files instanceof Map ? [...files] : Object.entries(files);
  const pack = new Pack(new Map(entries.map(([path, held]) => [path, Buffer.from(held)])));
  return openPack(pack, (game) => shipped.get(game));
}
