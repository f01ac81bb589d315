import { expect, it } from 'vitest';
import { smallPack } from '../../../test/cli/cli.fixture.ts';
import { shippedPack } from '../../cli/pack-folder.ts';
import { utf8 } from '../../formats/files.fixture.ts';
import { onShelf } from '../../shelf/shelf.ts';
import { Editions } from './editions.ts';

const fallbacks = [shippedPack('towers')];
const waves = (gold, more = '') => `level 1\n gold ${gold}\n lives 5\n wave orc 1 1\n${more}`;

async function workshop() {
  let files;
  const shown = [];
  const editions = new Editions({
    entry: onShelf('towers'),
    fallbacks,
    fetchFiles: async () => files,
    async present(change) {
      change();
      shown.push(editions.running.value?.contents.levels[0].data.gold);
    },
  });
  function save(text) {
    const texts = Object.entries(smallPack({ 'waves.txt': text }));
    files = new Map(texts.map(([path, held]) => [path, utf8(held)]));
    return editions.refresh();
  }
  function turnGold(text) {
    const { dials } = editions.running.value.tuning.groups.find(({ owner }) => owner === 'level 1');
    return editions.tune(new Map([[dials[0].id, text]]));
  }
  await save(waves(100));
  return { editions, shown, save, turnGold };
}

it('shows only the newest of edits that pile up, and nothing for a save without a change', async () => {
  const { shown, save } = await workshop();
  await Promise.all([save(waves(101)), save(waves(102)), save(waves(103))]);
  await save(waves(103));
  expect(shown).toEqual([100, 103]);
});

it('keeps the pack, and so the art, only while nothing but figures change', async () => {
  const { editions, save, turnGold } = await workshop();
  const { pack } = editions.running.value;
  await save(waves(101));
  await turnGold('500');
  expect(editions.running.value.pack).toBe(pack);
  await save(waves(101, ' title Fen\n'));
  expect(editions.running.value.pack).not.toBe(pack);
  expect(editions.running.value.contents.levels[0]).toMatchObject({
    title: 'Fen',
    data: { gold: 500 },
  });
});

it('tunes the last good version while a file has a mistake', async () => {
  const { editions, shown, save, turnGold } = await workshop();
  await save(waves('lots'));
  await turnGold('500');
  expect(editions.mistake.value.error.message).toMatch(/^waves.txt:2:/);
  await save(waves(100));
  expect([shown, editions.mistake.value]).toEqual([[100, 500], undefined]);
});

it('goes back to the version before one that fails on the screen', async () => {
  const { editions, shown, save, turnGold } = await workshop();
  await save(waves(101));
  editions.withdraw(new Error('no such picture'));
  expect([shown, editions.mistake.value.error.message]).toEqual([
    [100, 101, 100],
    'no such picture',
  ]);
  await turnGold('500');
  expect(shown.at(-1)).toBe(500);
  await save(waves(102));
  expect([shown.at(-1), editions.mistake.value]).toEqual([102, undefined]);
});
