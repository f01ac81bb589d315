import 'fake-indexeddb/auto';
import { forceCloseDatabase } from 'fake-indexeddb';
import { openDB } from 'idb';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import * as z from 'zod/mini';
import { drift } from '../core/games.fixture.ts';
import { resumeSave, startPlay, versioned } from '../core/index.ts';
import { recordsToExport } from './backup/records.ts';
import { keepSaved, listUnderWay, openUnderWay, Progress, Store, savingOf } from './index.ts';
import { loadSettings } from './settings.ts';

const resume = (save) => resumeSave(drift, save, 'save');

let told;
const open = () => Store.open((trouble) => told.push(trouble));
const records = async () => (await open()) && openDB('gridwright');

beforeEach(() => {
  told = [];
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal('window', new EventTarget());
  vi.stubGlobal('document', new EventTarget());
});
afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

const failOneWrite = () =>
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementationOnce(() => {
    throw new DOMException('no room', 'QuotaExceededError');
  });

describe("a game's slot", () => {
  const COUNT = versioned({ noun: 'count', version: 3 }, z.object({ count: z.number() }));
  const openCount = async () => (await open()).slot(['game', 'count'], COUNT);
  const add = (more) => (stored) => ({ count: (stored?.count ?? 0) + more });
  const stored = async () => (await records()).get('records', '["game","count",0]');

  it('stamps what it stores, in the order of the calls', async () => {
    const slot = await openCount();
    void slot.update(add(1));
    slot.write({ count: 10 });
    await Promise.all([slot.update(add(2)), slot.update(add(3))]);
    expect(JSON.stringify(await stored())).toBe('{"version":3,"count":15}');
    slot.write({ count: 4 });
    expect(JSON.stringify(await stored())).toBe('{"version":3,"count":4}');
  });

  it("applies a change that failed once, on top of another tab's", async () => {
    const [one, two] = [await openCount(), await openCount()];
    failOneWrite();
    expect(await one.update(add(1))).toBe(false);
    await two.update(add(10));
    for (const more of [100, 1000]) expect(await one.update(add(more))).toBe(true);
    expect([(await stored()).count, told]).toEqual([1111, ['full']]);
  });

  it('keeps its value, and does not blame the store, when the program is at fault', async () => {
    const slot = await openCount();
    slot.write({ count: 3 });
    expect(() => slot.write({ count: Number.NaN })).toThrow('count: expected number');
    await expect(slot.update(add(Number.NaN))).rejects.toThrow('count: expected number');
    await expect(slot.update(({ missing }) => missing.part)).rejects.toThrow(TypeError);
    await slot.update(add(1));
    expect([(await stored()).count, told]).toEqual([4, []]);
  });

  it('tells of a second unreadable value only once it has forgotten the first', async () => {
    const store = await open();
    await (await records()).put('records', 'junk', '["towers","progress",0]');
    await Progress.load(store, 'towers');
    await Progress.load(store, 'towers');
    expect(told).toEqual(['unreadable']);
    store.forget('unreadable');
    await Progress.load(store, 'towers');
    expect(told).toEqual(['unreadable', 'unreadable']);
  });

  it('does not update what a newer version has stored since', async () => {
    const slot = await openCount();
    await (await records()).put('records', { version: 4 }, '["game","count",0]');
    expect(await slot.update(add(1))).toBe(false);
    expect([await stored(), told]).toEqual([{ version: 4 }, ['unreadable']]);
  });

  it.each([
    ...['progress', 'under-way', 'set-aside', 'choices', 'gridwright:x'].map((one) => [
      'game',
      one,
    ]),
    ...['settings', 'kept-labels', 'kept-files', 'gridwright:x'].map((one) => [one, 'count']),
  ])("cannot have the engine's key %s, %s", async (...key) => {
    await expect((await open()).slot(key, COUNT)).rejects.toThrow("is the engine's");
  });
});

describe('the connection', () => {
  async function connected() {
    const transactions = vi.spyOn(IDBDatabase.prototype, 'transaction');
    const store = await open();
    const progress = await Progress.load(store, 'towers');
    return { store, progress, database: transactions.mock.contexts.at(-1) };
  }

  it.each([
    ['closed', (database) => database.close()],
    ['ended by the browser', forceCloseDatabase],
  ])('is opened again once it is %s', async (_how, lose) => {
    const { store, progress, database } = await connected();
    lose(database);
    expect(await progress.record('1', 'road', 3)).toBe(true);
    expect((await Progress.load(await open(), 'towers')).best('1')).toBe(3);
    expect((await recordsToExport(store, Boolean)).isFromMemory).toBe(false);
    expect(told).toEqual([]);
  });

  it.each([
    ['gives way to an upgrade', () => openDB('gridwright', 2)],
    [
      'cannot be opened again',
      (database) => {
        database.close();
        vi.stubGlobal('indexedDB', undefined);
      },
    ],
  ])('that %s leaves play and export to memory, and says so', async (_how, lose) => {
    const { store, progress, database } = await connected();
    await lose(database);
    await progress.record('1', 'road', 3);
    expect((await Progress.load(store, 'towers')).best('1')).toBe(3);
    expect(await recordsToExport(store, Boolean)).toMatchObject({
      records: [{ key: ['towers', 'progress'] }],
      isFromMemory: true,
    });
    expect(told).toEqual(['closed']);
  });
});

describe('progress', () => {
  it("that could not be stored does not take the place of another tab's", async () => {
    const one = await Progress.load(await open(), 'towers');
    const two = await Progress.load(await open(), 'towers');
    failOneWrite();
    await one.record('1', 'road', 1);
    await two.record('2', 'road', 2);
    await one.record('3', 'road', 3);
    const again = await Progress.load(await open(), 'towers');
    expect(['1', '2', '3'].map((level) => again.best(level))).toEqual([1, 2, 3]);
  });

  it('keeps the best score of each level and mode, for each pack', async () => {
    const progress = await Progress.load(await open(), 'towers');
    await progress.record('1', 'road', 3);
    await progress.record('1', 'road', 1);
    await progress.record('1', 'open', 2);

    const again = await Progress.load(await open(), 'towers');
    expect([again.best('1', 'road'), again.best('1', 'open'), again.best('1')]).toEqual([3, 2, 3]);
    expect(again.best('2')).toBeUndefined();
    expect((await Progress.load(await open(), 'other')).best('1')).toBeUndefined();
  });

  it.each([
    ['once is read again', 1, [], 1],
    ['twice is not written over, and play goes on in memory', 2, ['blocked'], undefined],
  ])('that cannot be read %s', async (_what, failures, troubles, storedScore) => {
    await (await Progress.load(await open(), 'towers')).record('1', 'road', 3);
    const get = vi.spyOn(IDBObjectStore.prototype, 'get');
    for (let left = failures; left > 0; left--) {
      get.mockImplementationOnce(() => {
        throw new DOMException('busy', 'UnknownError');
      });
    }
    const store = await open();
    await (await Progress.load(store, 'towers')).record('2', 'road', 1);
    expect(told).toEqual(troubles);
    const [here, anew] = [
      await Progress.load(store, 'towers'),
      await Progress.load(await open(), 'towers'),
    ];
    expect([here.best('1'), here.best('2')]).toEqual([3, 1]);
    expect([anew.best('1'), anew.best('2')]).toEqual([3, storedScore]);
    const { records } = await recordsToExport(store, Boolean);
    expect(records[0].places[0].best).toHaveLength(2);
  });

  it('that was left behind counts again once it can be read', async () => {
    const database = await records();
    for (const [place, level] of ['1', '2'].entries()) {
      const best = [{ level, mode: 'road', score: 2 }];
      await database.put('records', { version: 1, best }, `["towers","progress",${place}]`);
    }
    const progress = await Progress.load(await open(), 'towers');
    expect([progress.best('1'), progress.best('2')]).toEqual([2, 2]);
  });

  it('of two tabs is merged', async () => {
    const one = await Progress.load(await open(), 'towers');
    const two = await Progress.load(await open(), 'towers');
    await Promise.all([one.record('1', 'road', 3), two.record('2', 'road', 1)]);
    await two.record('1', 'road', 2);

    const again = await Progress.load(await open(), 'towers');
    expect([again.best('1'), again.best('2')]).toEqual([3, 1]);
  });

  it.each([
    ['damaged', { version: 1, best: 'oops' }],
    ['newer', { version: 2, medals: [] }],
  ])('that is %s is kept untouched, and play goes on beside it', async (_kind, value) => {
    const database = await records();
    await database.put('records', value, '["towers","progress",0]');
    await (await Progress.load(await open(), 'towers')).record('1', 'road', 2);

    expect((await Progress.load(await open(), 'towers')).best('1')).toBe(2);
    expect(await database.get('records', '["towers","progress",0]')).toEqual(value);
    expect(told).toEqual(['unreadable']);
  });

  it.each([
    ['blocked', () => vi.stubGlobal('indexedDB', undefined)],
    [
      'full',
      () =>
        vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
          throw new DOMException('no room', 'QuotaExceededError');
        }),
    ],
  ])('lasts as long as the page when storage is %s', async (trouble, breakStorage) => {
    breakStorage();
    const store = await open();
    const progress = await Progress.load(store, 'towers');
    await progress.record('1', 'road', 2);
    await progress.record('2', 'road', 1);

    expect((await Progress.load(store, 'towers')).best('1')).toBe(2);
    expect(told).toEqual([trouble]);
  });
});

it("settings keep each tab's changes, and what a later version added", async () => {
  const database = await records();
  await database.put('records', { version: 1, changed: { rumble: true } }, '["settings",0]');
  const [one, two] = [await loadSettings(await open()), await loadSettings(await open())];
  await one.keep({ music: 0.1 });
  await two.keep({ language: 'de' });

  const { settings } = await loadSettings(await open());
  expect(settings).toMatchObject({ music: 0.1, language: 'de', effects: 0.8, rumble: true });
});

it('rebound keys of two tabs are merged by whole games', async () => {
  const [one, two] = [await loadSettings(await open()), await loadSettings(await open())];
  const keys = async () => (await loadSettings(await open())).settings.keys;
  await one.keep({ keys: { 'a/up': ['KeyI'] } });
  await two.keep({ keys: { 'b/up': ['KeyK'] } });
  expect(await keys()).toEqual({ 'a/up': ['KeyI'], 'b/up': ['KeyK'] });
  await two.keep({ keys: { 'b/up': ['KeyK'], 'a/down': ['KeyI'] } });
  expect(await keys()).toEqual({ 'a/down': ['KeyI'], 'b/up': ['KeyK'] });
  await one.keep({ keys: {} });
  expect(await keys()).toEqual({ 'b/up': ['KeyK'] });
});

describe('a play under way', () => {
  async function keep(store, level, ending) {
    const play = startPlay(drift, { id: level, data: { goal: 1000 } });
    const slot = await openUnderWay(store, 'pack', { level, mode: 'usual' }, resume);
    const leaving = new AbortController();
    const save = keepSaved({ ...savingOf(play), ...ending }, slot, leaving.signal, () => {});
    return { save, match: play.match, leave: () => leaving.abort() };
  }
  const saved = async (level, store) =>
    (await openUnderWay(store ?? (await open()), 'pack', { level, mode: 'usual' }, resume)).found
      ?.match;

  it('is saved each second, when the page goes, and on leaving', async () => {
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    const { match, leave } = await keep(await open(), 'one');
    const goes = ['beforeunload', 'pagehide'].map(
      (type) => () => window.dispatchEvent(new Event(type)),
    );
    for (const occasion of [() => vi.advanceTimersByTime(1000), ...goes, leave]) {
      match.advance(5);
      occasion();
      expect((await saved('one')).hash()).toBe(match.hash());
    }
    expect(vi.getTimerCount()).toBe(0);
  });

  it('is saved when an undo and another command end at the same moment', async () => {
    const { match, leave } = await keep(await open(), 'one');
    match.submit({ add: 1 });
    window.dispatchEvent(new Event('pagehide'));
    match.undo();
    match.submit({ add: 2 });
    leave();
    expect((await saved('one')).state.total).toBe(2);
  });

  it('is saved again after a write that failed, though it has not moved since', async () => {
    const { match, save, leave } = await keep(await open(), 'one');
    match.advance(5);
    failOneWrite();
    save();
    expect(await saved('one')).toBeUndefined();
    leave();
    expect((await saved('one')).tick).toBe(5);
  });

  it("that could not be stored gives way to another tab's later one", async () => {
    const store = await open();
    const now = vi.spyOn(Date, 'now').mockReturnValue(1);
    const failing = await keep(store, 'one');
    failing.match.advance(5);
    failOneWrite();
    failing.leave();
    expect((await saved('one', store)).tick).toBe(5);

    now.mockReturnValue(2);
    const other = await keep(await open(), 'one');
    other.match.advance(50);
    other.leave();
    expect((await saved('one', store)).tick).toBe(50);
  });

  it('is not overwritten by a tab that stands still', async () => {
    const [idle, busy] = [await keep(await open(), 'one'), await keep(await open(), 'one')];
    busy.match.advance(9);
    busy.leave();
    idle.leave();
    expect((await saved('one')).tick).toBe(9);
  });

  it.each([
    ['goes once its score is stored', true, false, undefined],
    ['stays if its score cannot be stored', false, false, 1],
    ['stays if it was taken back in the meantime', true, true, 1],
  ])('that has ended %s', async (_what, isKept, isUndone, total) => {
    let answer;
    const keepScore = () => new Promise((resolve) => (answer = resolve));
    const { match, save, leave } = await keep(await open(), 'one', { keepScore });
    for (const add of [1, 1000]) {
      match.submit({ add });
      save();
    }
    expect((await saved('one')).state.total).toBe(1);
    if (isUndone) match.undo();
    leave();
    answer(isKept);
    expect((await saved('one'))?.state.total).toBe(total);
  });

  it('is listed, the latest first, until it is over', async () => {
    const store = await open();
    const now = vi.spyOn(Date, 'now');
    for (const [time, level, add] of [
      [1, 'one', 1],
      [2, 'two', 1],
      [3, 'three', 1],
      [4, 'three', 1000],
    ]) {
      now.mockReturnValue(time);
      const { match, leave } = await keep(store, level);
      match.submit({ add });
      leave();
    }
    expect((await listUnderWay(store, 'pack')).map(({ level }) => level)).toEqual(['two', 'one']);
  });
});
