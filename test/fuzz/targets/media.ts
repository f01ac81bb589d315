import { zipSync } from 'fflate';
import { Pack, readSheet } from 'gridwright/formats';
import { isPackFile } from '../../../src/formats/is-pack-file.ts';
import { readMml } from '../../../src/formats/mml.ts';
import { unzip } from '../../../src/formats/zip/unzip.ts';
import { alone, bytesOf, textOf } from './files.ts';

export function sheets() {
  const read = (file) => {
    const sheet = readSheet(file);
    for (const tag of [undefined, ...sheet.tags]) {
      if (!sheet.frames[sheet.frameAt(tag, 1.25)]) throw new Error('a tag leads to no frame');
    }
  };
  const asHash = (path) => {
    const { frames, meta } = JSON.parse(textOf(path));
    const named = Object.values(frames).map((frame, at) => [at, { ...frame, rotated: true }]);
    const frameTags = [{ name: 'a', from: 0, to: 1, direction: 'pingpong', repeat: '3' }];
    return JSON.stringify({ frames: Object.fromEntries(named), meta: { ...meta, frameTags } });
  };
  return [
    ...alone(['samples/hull-breach/art/laser.json', 'packs/jumper/art/flag.json'], read),
    ...alone(['samples/hull-breach/art/lair.json'], read, asHash),
  ];
}

export const tunes = () =>
  alone(
    ['arcade/sound/victory', 'arcade/sound/defeat', 'rhythm/sound/theme', 'dots/sound/draw'].map(
      (name) => `packs/${name}.mml`,
    ),
    readMml,
  );

export function zips() {
  const files = {
    'pack.txt': bytesOf('packs/rain/pack.txt'),
    'sound/é.mml': bytesOf('packs/arcade/sound/victory.mml'),
  };
  const zip = (entries, level) => zipSync(entries, { level, mtime: new Date(2000, 0) });
  const read = (bytes) => new Pack(unzip(bytes, 'pack.zip', isPackFile)).find('pack.txt');
  return [
    { name: 'stored', content: zip(files, 0), read },
    { name: 'deflated', content: zip(files, 6), read },
    {
      name: 'paths',
      content: 'pack.txt\nmaps/map1.tmx\nart/',
      read(bytes) {
        const paths = String(bytes).split('\n', 100);
        const named = paths.map((path) => [`./${path.slice(0, 999)}`, new Uint8Array(1)]);
        return read(zip(Object.fromEntries(named), 0));
      },
      share: 0.3,
    },
  ];
}
