import { zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { faultsOf, utf8 } from '../files.fixture.ts';
import { unzip } from './unzip.ts';

const TEXT = 'tower archer\n'.repeat(40);
const all = () => true;
const textsOf = (files) =>
  Object.fromEntries([...files].map(([path, bytes]) => [path, new TextDecoder().decode(bytes)]));

/** A zip of one file, with a change to that file's entry in the directory. */
function zipWith(change, name = 'towers.txt', options = {}) {
  const zip = Buffer.from(zipSync({ [name]: utf8(TEXT) }, options));
  change(zip.subarray(zip.indexOf('PK\x01\x02', 0, 'latin1')), zip);
  return zip;
}

it.each([0, 6])('reads the wanted files at level %i', (level) => {
  const zip = zipSync(
    { 'a/Grün 塔.txt': utf8(TEXT), 'empty.txt': utf8(''), 'b.doc': utf8('?') },
    { level },
  );
  expect(textsOf(unzip(zip, 'p.zip', (path) => path.endsWith('.txt')))).toEqual({
    'a/Grün 塔.txt': TEXT,
    'empty.txt': '',
  });
});

it("reads the names that Windows' own tools and tar write", () => {
  const zip = zipWith((entry) => entry.writeUInt8(0x81, 46 + 9), './data\\gr?n.txt');
  expect([...unzip(zip, 'p.zip', all).keys()]).toEqual(['data/grün.txt']);
});

it.each([
  ['a wrong checksum', (entry) => entry.writeUInt32LE(1, 16), '"towers.txt" is damaged'],
  ['more in it than it declares', (entry) => entry.writeUInt32LE(9, 24), '"towers.txt" is damaged'],
  [
    'less in it than it declares',
    (entry) => entry.writeUInt32LE(999, 24),
    '"towers.txt" is damaged',
  ],
  ['a place past its end', (entry) => entry.writeUInt32LE(1e6, 42), '"towers.txt" is damaged'],
  ['too much in it', (entry) => entry.writeUInt32LE(2 ** 28 + 1, 24), 'the limit of 256 MiB'],
  ['more packed bytes than it has', (entry) => entry.writeUInt32LE(9999, 20), 'not a whole one'],
  ['a password', (entry) => entry.writeUInt16LE(1, 8), 'needs a password'],
  ['another method', (entry) => entry.writeUInt16LE(14, 10), 'make the zip with Deflate'],
  ['a link', (entry) => entry.writeUInt32LE(0xa1ff_0000, 38), 'is a link'],
])('refuses a zip with %s', async (_what, change, message) => {
  expect(await faultsOf(() => unzip(zipWith(change), 'p.zip', all))).toEqual([
    expect.stringContaining(message),
  ]);
});

it('refuses a zip that is cut short anywhere, and what is no zip', async () => {
  const zip = zipSync({ 'towers.txt': utf8(TEXT) });
  for (const bytes of [utf8(TEXT), ...Array.from(zip, (_, length) => zip.subarray(0, length))]) {
    expect(await faultsOf(() => unzip(bytes, 'p.zip', all))).toEqual([
      'p.zip: this is not a zip, or not a whole one',
    ]);
  }
});
