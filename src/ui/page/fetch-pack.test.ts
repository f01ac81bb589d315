import { expect, it } from 'vitest';
import { fetchPack } from './fetch-pack.ts';

it('fetches a pack with progress', async () => {
  const shares = [];
  const pack = await fetchPack(
    { '../pack/art/a.svg': 'data:,ab', 'b.txt': 'data:,c' },
    { onProgress: (share) => shares.push(share) },
  );
  expect([shares, pack.require('a.svg')]).toEqual([
    [0.5, 1],
    { path: 'art/a.svg', bytes: Uint8Array.of(97, 98) },
  ]);
});

it('names every file that it cannot fetch', async () => {
  await expect(
    fetchPack({ 'a.svg': 'data:', 'b.txt': 'data:,c', 'c.png': 'data:' }),
  ).rejects.toThrow(/^a.svg: cannot be fetched.*\nc.png: cannot/);
});
