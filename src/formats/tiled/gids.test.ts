import { deflateSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { base64, read, tmj, tmx } from './tiled.fixture.ts';

const GIDS = [1, 0, 0xf000_0002, 300];
const BYTES = Buffer.from(Uint32Array.from(GIDS).buffer);

const ZSTD = [0x28, 0xb5, 0x2f, 0xfd];
const zstdBlock = (type, size, isLast = 1) => {
  const header = (size << 3) | (type << 1) | isLast;
  return [header & 255, (header >> 8) & 255, header >> 16];
};
const zstdStored = [...ZSTD, 0x20, 16, ...zstdBlock(0, 16), ...BYTES];

const layer = (attributes, data, size) =>
  tmx(`<layer name="a"><data ${attributes}>${data}</data></layer>`, size);
const packed = (compression, bytes, size) =>
  layer(`encoding="base64" compression="${compression}"`, base64(bytes), size);
const json = (keys) => tmj({ layers: [{ type: 'tilelayer', name: 'a', ...keys }] });
const gidsIn = async (text) => [...(await read(text)).layers[0].chunks[0].gids];
const flipped = (bytes, index) => Uint8Array.from(bytes).with(index, bytes.at(index) ^ 1);

test.each([
  ['CSV', layer('encoding="csv"', '\n1,0,\n4026531842,300\n')],
  ['XML', layer('', '<tile gid="1"/><tile/><tile gid="4026531842"/><tile gid="300"/>')],
  ['base64', layer('encoding="base64"', `\n  ${base64(BYTES)}\n`)],
  ['gzip', packed('gzip', gzipSync(BYTES))],
  ['zlib', packed('zlib', deflateSync(BYTES))],
  ['zstd', packed('zstd', zstdStored)],
  ['a JSON list', json({ data: GIDS })],
  ['a JSON list of strings', json({ data: GIDS.map(String) })],
  ['base64 in JSON', json({ encoding: 'base64', compression: '', data: base64(BYTES) })],
])('reads cells as %s', async (_, text) => {
  expect(await gidsIn(text)).toEqual(GIDS);
});

test.each([
  ['gzip', gzipSync],
  ['zlib', deflateSync],
])('reads %s data of many slices', async (compression, compress) => {
  const gids = Uint32Array.from({ length: 200 * 200 }, (_, i) => Math.imul(i * i, 0x9e3779b1));
  const text = packed(compression, compress(gids), { width: 200, height: 200 });
  expect(await gidsIn(text)).toEqual([...gids]);
});

test('reads a frame from the zstd tool, with a window and a checksum', async () => {
  const frame = Buffer.from(
    'KLUv/QRYJQEA0AAAAAABAAAAAgAAAAMAAAAEAAAABQAAAAYAAgAd/vxADIwBD0JP+Q==',
    'base64',
  );
  const gids = Array.from({ length: 400 }, (_, i) => i % 7);
  expect(await gidsIn(packed('zstd', frame, { width: 20, height: 20 }))).toEqual(gids);
});

test.each([
  [
    layer('encoding="csv"', '1,2,3'),
    'm.tmx:2: layer "a": its data has 3 cells, but its size needs 4',
  ],
  [layer('encoding="csv"', '1,2,3,4,5'), 'its data has 5 cells'],
  [layer('encoding="csv"', '1,x,3,4'), `cell 2 is "x"; it must be a tile's number`],
  [layer('encoding="csv"', '1,2,3,4294967296'), 'cell 4 is "4294967296"'],
  [json({ data: [1, -2, 3, 4] }), 'm.tmx:1: layer "a": cell 2 is "-2"'],
  [json({}), '"data" is missing'],
  [layer('encoding="base64"', '@@'), 'its data is not valid base64'],
  [layer('encoding="base64"', base64(BYTES.subarray(4))), 'its data has 3 cells'],
  [layer('encoding="hex"', '00'), '"encoding" must be "csv" or "base64", not "hex"'],
  [packed('lzma', BYTES), '"compression" must be "gzip", "zlib" or "zstd", not "lzma"'],
])('refuses bad cells %#', async (text, message) => {
  await expect(read(text)).rejects.toThrow(message);
});

describe('damaged data', () => {
  test.each([
    ['gzip', flipped(gzipSync(BYTES), -8), 'its checksum does not match'],
    ['gzip', flipped(gzipSync(BYTES), -4), 'its checksum does not match'],
    ['zlib', flipped(deflateSync(BYTES), -1), 'its checksum does not match'],
    ['zlib', deflateSync(BYTES.subarray(4)), 'it holds 12 bytes where 16 are needed'],
    ['zlib', deflateSync(Buffer.alloc(20_000_000)), 'it holds more than the 16 bytes needed'],
    ['zstd', BYTES, 'it does not start as zstd does'],
    ['zstd', [...ZSTD, 0xa0, 0, 0, 0, 0x20, 1], 'it declares 536870912 bytes where 16 are needed'],
    ['zstd', [...ZSTD, 0, 19 << 3, ...zstdBlock(1, 16), 0], 'it asks for 536870912 bytes'],
    ['zstd', [...ZSTD, 0, 0, ...zstdBlock(1, 1000), 0], 'it holds more than the 16 bytes needed'],
    ['zstd', [...ZSTD, 0x21, 7, 16], 'it needs a dictionary'],
    ['zstd', [...ZSTD, 0, 0, ...Array(300).fill(0)], 'it has far too many blocks'],
    ['zstd', [...zstdStored, ...zstdStored], 'more data follows its end'],
  ])('in %s is refused %#', async (compression, bytes, reason) => {
    await expect(read(packed(compression, bytes))).rejects.toThrow(
      `m.tmx:2: layer "a": its ${compression} data is damaged: ${reason}`,
    );
  });

  test.each([
    ['gzip', gzipSync(BYTES)],
    ['zlib', deflateSync(BYTES)],
    ['zstd', zstdStored],
  ])('in %s is refused wherever it is cut', async (compression, bytes) => {
    for (let length = 0; length < bytes.length; length++) {
      await expect(read(packed(compression, bytes.slice(0, length)))).rejects.toThrow('is damaged');
    }
  });
});
