import { join } from 'node:path';
import { type PackFile, readSheet, type SpriteSheet } from 'gridwright/formats';
import type { Findings } from './check.ts';
import { checkExpected } from './expected.ts';

/** Reads every sheet under `aseprite/`, and compares its frames and tags with those expected. */
export function checkSheets(dataDir: string): Promise<Findings> {
  return checkExpected(join(dataDir, 'aseprite'), '.json', (file, pack) => {
    const sheet = readSheet(file);
    const picture = sheet.pictureIn(pack);
    if (picture) checkFramesFit(sheet, picture);
    else if (pack.find(file.path.replace(/\..*/, '.png'))) throw new Error('found no picture');
    const tags = sheet.tags.map(({ name, from, to }) => ({ name, from, to }));
    return { frames: sheet.frames.length, tags };
  });
}

function checkFramesFit({ frames }: SpriteSheet, { path, bytes }: PackFile): void {
  const header = new DataView(bytes.buffer, bytes.byteOffset);
  const [width, height] = [header.getUint32(16), header.getUint32(20)];
  const outside = frames.findIndex(
    ({ source }) => source.x + source.width > width || source.y + source.height > height,
  );
  if (outside >= 0) throw new Error(`frame ${outside} lies outside ${path}`);
}
