import 'fake-indexeddb/auto';
import { readdirSync, readFileSync } from 'node:fs';
import { parseReplay, resumeSave, verifyReplay } from 'gridwright/core';
import { readReplayLink } from 'gridwright/formats';
import { listUnderWay, openUnderWay, Progress, Store } from 'gridwright/storage';
import { parseBookmark } from 'gridwright/story';
import { describe, expect, it, vi } from 'vitest';
import { PICTURE } from '../examples/jigsaw/view-picture.tsx';
import { openLatency } from '../examples/rhythm/view-latency.tsx';
import { KeptPacks } from '../src/app/kept-packs.ts';
import { openChoices } from '../src/board-ui/choices.ts';
import { BOARD_GAME } from '../src/board-ui/saved-sitting.ts';
import { mergeShards, readReport } from '../src/cli/balance/report.ts';
import { deserialise } from '../src/core/serialise.ts';
import { Campaign } from '../src/games/tactics/campaign/campaign.ts';
import { shippedPack } from '../src/games/tactics/rules/battle.fixture.ts';
import { openTroupe } from '../src/games/towers/view/scenes/troupe.ts';
import { onShelf, SHELF } from '../src/shelf/shelf.ts';
import { readBackup } from '../src/storage/backup/file.ts';
import { mergeRecords } from '../src/storage/backup/merge.ts';
import { reviseRecords } from '../src/storage/backup/records.ts';
import { listSetAside } from '../src/storage/backup/set-aside.ts';
import { loadSettings } from '../src/storage/settings.ts';
import { inRepository } from './cli/cli.fixture.ts';
import { open, shippedFiles } from './packs.fixture.ts';
import { storedReplay } from './replays.fixture.ts';
import { pathOf, sample } from './stored/samples.fixture.ts';

// The readers of some formats stand beside a view, and PixiJS looks at this as it loads.
vi.hoisted(() => vi.stubGlobal('navigator', { userAgent: '' }));

const gameOf = async (id) => (await onShelf(id).headless()).game;

let stores = 0;
async function storeWith(...records) {
  const store = await Store.open(expect.unreachable, `sample ${stores++}`);
  for (const [key, name] of records) {
    await (await store.rawSlot(key, (stored) => stored)).update(() => deserialise(sample(name)));
  }
  return store;
}

/** Gives a play the rest of the commands of the replay that it was saved from. */
function expectToPlayOn({ match }, name) {
  const { log, end } = storedReplay(name);
  expect(match.now.commands).toBeGreaterThan(0);
  for (const [tick, player, command] of log.slice(match.now.commands)) {
    if (tick > match.tick) match.advance(tick - match.tick);
    expect(match.submit(command, player)).toBeUndefined();
  }
  if (end.tick > match.tick) match.advance(end.tick - match.tick);
  expect(match.hash()).toBe(end.hash);
}

describe('the source', () => {
  const sources = ['src', 'examples'].flatMap((folder) =>
    readdirSync(inRepository(folder), { recursive: true })
      .filter((path) => /(?<!\.test|\.fixture)\.tsx?$/.test(path))
      .map((path) => readFileSync(inRepository(`${folder}/${path}`), 'utf8'))
      .map((text) => text.replace(/^ *\/?\*.*/gm, '')),
  );
  const found = (pattern) => sources.flatMap((text) => [...text.matchAll(pattern)]);

  it('has no format, and no version of one, without a sample', () => {
    const [[, linkVersion]] = found(/^const VERSION = (\d+);/gm);
    const formats = [
      ['link', linkVersion],
      ...found(/noun: '([^']+)',\s+(?:name: '[^']+',\s+)?version: (\d+)/g).map((one) =>
        one.slice(1),
      ),
    ];
    const wanted = formats.flatMap(([noun, version]) =>
      Array.from({ length: version }, (_, older) => `${noun.replaceAll(' ', '-')}/v${older + 1}`),
    );
    const sampled = readdirSync(pathOf('.'), { recursive: true })
      .map((path) => /^([^/]+\/v\d+)\/./.exec(path.replaceAll('\\', '/'))?.[1])
      .filter(Boolean);
    expect([...new Set(sampled)].sort()).toEqual(wanted.sort());
  });

  it('checks no version by itself', () => {
    expect(found(/version: z\.literal\(\d+\)/g).map(String)).toEqual([]);
  });
});

describe('version 1 of', () => {
  const saves = readdirSync(pathOf('saved-game/v1'));

  it.each(saves)('the saved game %s plays on', async (file) => {
    const save = sample(`saved-game/v1/${file}`);
    const play = resumeSave(await gameOf(save.replay.game), save, file);
    expect(play.match.hash()).toBe(save.playhead.hash);
    expect(play.match.history().log).toHaveLength(save.playhead.commands);
    expectToPlayOn(play, file.replace('.json', ''));
  });

  it('a saved game is there for each game', () => {
    const games = saves.map((file) => sample(`saved-game/v1/${file}`).replay.game);
    expect(games).toEqual(expect.arrayContaining(SHELF.map(({ id }) => id)));
  });

  it('a replay and its link verify', async () => {
    const replay = parseReplay(sample('replay/v1/towers.json'), 'replay');
    expect(verifyReplay(await gameOf('towers'), replay, 'replay').hash).toBe('685b079e4844391e');
    expect(readReplayLink(readFileSync(pathOf('link/v1/towers.txt'), 'utf8'), 'link')).toEqual(
      replay,
    );
  });

  it('a play under way plays on', async () => {
    const place = { level: '1', mode: 'normal' };
    const store = await storeWith([
      ['rain', 'under-way', '1', 'normal'],
      'play-under-way/v1/rain.json',
    ]);
    const rain = await gameOf('rain');
    expect(await listUnderWay(store, 'rain')).toEqual([place]);
    const slot = await openUnderWay(store, 'rain', place, (save) => resumeSave(rain, save, 'save'));
    expectToPlayOn(slot.found, 'rain-1-lost');
  });

  it('a board game has its seats, and plays on', async () => {
    const { seats, play } = BOARD_GAME.read(sample('board-game/v1/checkers.json'));
    expect(seats).toEqual([
      { who: 'guest-1', name: 'Zoë\u00a0M', colour: 'plum' },
      { who: 'hard', name: '', colour: 'gold' },
    ]);
    expectToPlayOn(resumeSave(await gameOf('checkers'), play, 'save'), 'checkers-8x8-kings-draw');
  });

  it('a campaign goes on in its story and in its battle', async () => {
    const pack = await shippedPack();
    const story = Campaign.resume(pack, sample('campaign/v1/story.json'));
    expect(story).toMatchObject({
      phase: 'story',
      terms: { strength: 'normal', isClassic: true, seed: 7 },
    });
    expect(story.record().thread.bookmark.scenes).toEqual(['pigeonhole']);

    const { company, play } = Campaign.resume(pack, sample('campaign/v1/battle.json'));
    expect(company.members.map(({ unit }) => unit)).toEqual(['tamsin', 'bram', 'oriel']);
    play.match.submit({ type: 'move', from: [12, 0], to: [11, 1] });
    play.match.submit({ type: 'end-turn' });
    expect(play.match.hash()).toBe('9134ebe4749ed11f');
  });

  it('a bookmark has its place', () => {
    expect(parseBookmark(sample('bookmark/v1/choice.json'))).toMatchObject({
      scenes: ['pigeonhole'],
      variables: expect.arrayContaining([['fallen', 0]]),
      main: { output: { kind: 'choice', options: { length: 2 } } },
    });
  });

  it('settings, progress and choices have their values', async () => {
    const store = await storeWith(
      [['settings'], 'settings/v1/changed.json'],
      [['towers', 'progress'], 'progress/v1/towers.json'],
      [['checkers', 'choices'], 'board-choices/v1/checkers.json'],
      [['encore', 'singer'], 'singer/v1/encore.json'],
      [['rhythm', 'latency'], 'latency/v1/rhythm.json'],
    );
    expect((await loadSettings(store)).settings).toMatchObject({
      ...{ music: 0.25, effectsMuted: true, edgeScrolling: false },
      keys: { 'towers/pause': ['KeyO'] },
    });
    const progress = await Progress.load(store, 'towers');
    expect([progress.best('1', 'road'), progress.best('2', 'open-hard-endless')]).toEqual([3, 17]);
    expect(
      (await openChoices(store, 'checkers', 'other', ['red', 'blue'])).current.value,
    ).toMatchObject({
      ...{ level: '8x8', againstComputer: true, strength: 'hard', side: 1, isTaught: true },
      ...{ names: ['Zoë\u00a0M', ''], colours: ['plum', 'gold'] },
    });
    const { scenes } = (await open(shippedFiles('encore'))).contents.look;
    const troupe = await openTroupe(scenes, { find: async () => undefined }, store, 'encore');
    expect(troupe.singer.value).toBe('tavi');
    expect((await openLatency({ host: { store }, saveKey: 'rhythm' })).seconds()).toBe(0.12);
    expect(PICTURE.read(sample('picture/v1/jigsaw.json')).url).toMatch(
      /^data:image\/png;base64,iVBOR/,
    );
  });

  async function expectMoat(store) {
    const [offer] = (await KeptPacks.open(store)).offers.value;
    expect(offer).toMatchObject({ title: 'The Moat', saveKey: 'kept/tactics/moat' });
    const files = await offer.files();
    expect(offer.icon).toBe(
      `data:image/png;base64,${Buffer.from(files.get('art/icon.png')).toString('base64')}`,
    );
    expect((await open(files)).contents.levels.map(({ id }) => id)).toEqual(['1']);
  }

  it('a kept pack opens', async () => {
    await expectMoat(
      await storeWith(
        [['kept-labels', 'moat'], 'kept-label/v1/moat.json'],
        [['kept-files', 'moat'], 'kept-pack/v1/moat.json'],
      ),
    );
  });

  it('a backup is imported whole', async () => {
    const store = await storeWith();
    const records = readBackup(readFileSync(pathOf('backup/v1/shelf.json')), 'shelf.json');
    const { result } = await reviseRecords(store, Boolean, (ours) => {
      mergeRecords(ours, records);
      return ours;
    });
    expect(result.all).toHaveLength(14);
    expect(listSetAside(result)).toMatchObject([{ pack: 'rain', savedAt: 1798675200000 }]);
    expect(result.placesOf(['bricks', 'progress'])[0]).toEqual({ version: 99, medals: [] });
    expect((await Progress.load(store, 'bricks')).best('garden')).toBe(40);
    await expectMoat(store);
    const towers = await gameOf('towers');
    const slot = await openUnderWay(store, 'towers', { level: '1', mode: 'open' }, (save) =>
      resumeSave(towers, save, 'save'),
    );
    expectToPlayOn(slot.found, 'towers-1-open-lost');
  });

  it('a balance report reads, and its shards join to it', () => {
    const [whole, ...shards] = ['whole', 'shard-1', 'shard-2'].map((name) =>
      pathOf(`balance-report/v1/${name}.json`),
    );
    const report = readReport(whole);
    expect(report.rows[1]).toMatchObject({
      level: '1',
      mode: 'open',
      bot: 'maze',
      runs: 4,
      wins: 4,
    });
    expect(mergeShards(shards)).toEqual(report);
  });
});
