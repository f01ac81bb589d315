import { expect, test } from 'vitest';
import { cellsOf } from './cells-of.ts';
import { read, tmj, tmx } from './tiled.fixture.ts';

const chunk = (x, y, data) => `<chunk x="${x}" y="${y}" width="2" height="1">${data}</chunk>`;
const infinite = (chunks) =>
  tmx(`<layer name="a"><data encoding="csv">${chunks}</data></layer>`, { infinite: 1 });
const cellsIn = async (text) => [...cellsOf((await read(text)).layers[0])];

test('an infinite map has cells on either side of the origin', async () => {
  const cells = [
    { x: -1, y: -5, gid: 7 },
    { x: 8, y: 0, gid: 9 },
  ];
  expect(await cellsIn(infinite(chunk(-2, -5, '0,7') + chunk(8, 0, '9,0')))).toEqual(cells);
  const chunks = [
    { x: -2, y: -5, width: 2, height: 1, data: [0, 7] },
    { x: 8, y: 0, width: 2, height: 1, data: [9, 0] },
  ];
  expect(await cellsIn(tmj({ infinite: true, layers: [{ type: 'tilelayer', chunks }] }))).toEqual(
    cells,
  );
});

test('an unpainted layer of an infinite map is empty', async () => {
  expect(await cellsIn(infinite(''))).toEqual([]);
});

test('chunks span 4,096 tiles at most', async () => {
  const apart = (x) => infinite(chunk(-2, 0, '1,1') + chunk(x, 0, '1,1'));
  expect(await cellsIn(apart(4092))).toHaveLength(4);
  await expect(read(apart(4093))).rejects.toThrow(
    'layer "a": it spans 4097 × 1 tiles; the limit is 4096 × 4096',
  );
});

test('layers past 256 MiB together are refused before any is unpacked', async () => {
  const unreadable = (count) =>
    tmx('<layer name="a"><data encoding="base64">@</data></layer>\n'.repeat(count), {
      width: 4096,
      height: 4096,
    });
  await expect(read(unreadable(4))).rejects.toThrow('not valid base64');
  await expect(read(unreadable(5))).rejects.toThrow(
    `m.tmx:6: layer "a": with it the map's layers unpack to more than the limit of 256 MiB`,
  );
});
