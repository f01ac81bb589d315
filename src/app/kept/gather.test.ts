import { zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { faultsOf, utf8 } from '../../formats/files.fixture.ts';
import { gather } from './gather.ts';

const zipOf = (...paths) =>
  new File([zipSync(Object.fromEntries(paths.map((path) => [path, utf8('')])))], 'Fen (2).zip');

it.each([
  [['towers.txt', 'maps/a.tmx'], 'Fen (2)', ['towers.txt', 'maps/a.tmx']],
  [['fen/towers.txt', 'fen/maps/a.tmx', 'README.txt'], 'fen', ['towers.txt', 'maps/a.tmx']],
  [['fen/v2/towers.txt', 'fen/v2/a.tmx', 'fen/.git/b.txt'], 'fen', ['towers.txt', 'a.tmx']],
  [['data/towers.txt', 'map1.txt'], 'Fen (2)', ['data/towers.txt', 'map1.txt']],
  [['towers.txt', '../units.txt'], 'Fen (2)', ['towers.txt']],
])('finds the pack in a zip of %j', async (paths, name, found) => {
  const parcel = await gather([zipOf(...paths)]);
  expect([parcel.name, [...parcel.files.keys()]]).toEqual([name, found]);
});

it('refuses what holds no pack, and too much before reading any of it', async () => {
  const huge = Object.defineProperty(new File([], 'sky.png'), 'size', { value: 2 ** 28 + 1 });
  expect(await faultsOf(() => gather([zipOf('notes.docx')]))).toEqual([
    expect.stringContaining('no pack here'),
  ]);
  expect(await faultsOf(() => gather([zipOf('a/pack.txt', 'b/pack.txt')]))).toEqual([
    expect.stringContaining('one at a time'),
  ]);
  expect(await faultsOf(() => gather([huge]))).toEqual([expect.stringContaining('256 MiB in all')]);
});
