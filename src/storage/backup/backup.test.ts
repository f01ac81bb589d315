import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { Store } from '../store.ts';
import { BackupError, readBackup, writeBackup } from './file.ts';
import { mergeRecords } from './merge.ts';
import { Records, recordsToExport, reviseRecords } from './records.ts';
import { discard, listSetAside, setAside, takeUp } from './set-aside.ts';

const SEEDED = { seed: 10, numRuns: 200 };
const [PLAY, SCORES] = [
  ['rain', 'under-way', '1', 'normal'],
  ['rain', 'progress'],
];
const NEWER = { version: 2, medals: [] };
const play = (save, savedAt = 1) => ({ version: 1, savedAt, save });
const scores = (best) => ({
  version: 1,
  best: Object.entries(best).map(([level, score]) => ({ level, mode: 'normal', score })),
});
const settings = (changed) => ({ version: 1, changed });
const pack = (...bytes) => ({ version: 1, files: [['a.png', new Uint8Array(bytes)]] });
const at = (key, ...places) => ({ key, places });
const recordsOf = (...all) =>
  new Records(
    all.flatMap(({ key, places }) =>
      places.map((value, place) => [JSON.stringify([...key, place]), value]),
    ),
  );
const read = (text, encoding) => readBackup(Buffer.from(text, encoding), 'saves.json');
const told = (merged) => merged.map(({ kind, count }) => `${count} ${kind}`);

describe('the file', () => {
  const shared = { name: 'Zoë\u00a0\u200b猫\ud83d', odd: [Number.NaN, undefined], $: 1 };
  const records = [
    at(['kept-labels', '__proto__'], { version: 1 }),
    at(['kept-files', '__proto__'], pack(0, 255, 13)),
    at(SCORES, NEWER, 'oops', null, scores({ 1: 3 })),
    at(PLAY, play([shared, shared])),
  ];
  const { text } = writeBackup(records);

  it.each([
    ['as written', text, 'utf8'],
    ['with a byte-order mark and CRLF', `\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf8'],
    ['in UTF-16', `\ufeff${text}`, 'utf16le'],
    [
      'indented',
      JSON.stringify(JSON.parse(text), null, '\t').replace(
        /[^\0-~]/g,
        (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, '0')}`,
      ),
      'utf8',
    ],
  ])('gives every record back %s', (_how, saved, encoding) => {
    expect(read(saved, encoding)).toEqual(records);
  });

  it.each([
    ['foreign', '', 'not valid JSON'],
    ['foreign', '{"format":"gridwright-replay"}', 'this is not a backup'],
    ['newer', text.replace('"version":1', '"version":2'), 'reads up to 1'],
    ['damaged', text.slice(0, -20), 'not valid JSON'],
    ['damaged', text.replace('"score":3', '"score":4'), 'checksum does not match'],
    ['damaged', text.replace('"oops"', '['.repeat(100) + ']'.repeat(100)), 'more than 64 deep'],
    ['damaged', writeBackup([at(SCORES, 1), at(SCORES, 2)]).text, 'the same key'],
  ])('is refused as %s (%#)', (fault, input, message) => {
    expect(() => read(input)).toThrow(
      expect.objectContaining({ fault, message: expect.stringContaining(message) }),
    );
  });

  it('is refused past 64 MiB', () => {
    expect(() => readBackup(new Uint8Array(2 ** 26 + 1), 'big')).toThrow(
      expect.objectContaining({ fault: 'large' }),
    );
  });

  it('leaves out, and names, a pack that does not fit and a value that is no plain data', () => {
    const more = [
      at(['kept-labels', 'big'], {}),
      at(['kept-files', 'big'], pack(...Array(900).fill(1))),
      at(['rain', 'when'], new Date()),
    ];
    const { text, leftOut } = writeBackup([...more, ...records], 1200);
    expect([read(text), leftOut]).toEqual([records, more]);
  });

  it('with any bytes changed gives the same records or a proper error', () => {
    const edit = fc.tuple(
      fc.nat(text.length),
      fc.nat(8),
      fc.oneof(
        fc.uint8Array({ maxLength: 3 }),
        fc.constantFrom(...'[]{}",:\\0'.split('').map((mark) => Buffer.from(mark))),
      ),
    );
    fc.assert(
      fc.property(fc.array(edit, { minLength: 1, maxLength: 3 }), (edits) => {
        const bytes = [...Buffer.from(text)];
        for (const [start, cut, put] of edits) bytes.splice(start, cut, ...put);
        let found;
        try {
          found = readBackup(new Uint8Array(bytes), 'saves.json');
        } catch (error) {
          return error instanceof BackupError;
        }
        expect(found).toEqual(records);
      }),
      { ...SEEDED, numRuns: 2000 },
    );
  });
});

describe('an import', () => {
  it('takes the higher score', () => {
    const ours = recordsOf(at(SCORES, scores({ 1: 3, 2: 1, 3: 2 })));
    expect(
      told(mergeRecords(ours, [at(SCORES, scores({ 4: 1 }), scores({ 1: 2, 2: 2, 3: 2 }))])),
    ).toEqual(['2 scores']);
    expect(
      ours
        .placesOf(SCORES)[0]
        .best.map(({ level, score }) => `${level}:${score}`)
        .sort(),
    ).toEqual(['1:3', '2:2', '3:2', '4:1']);
  });

  it('adds the settings that were not changed here, and keys by whole games', () => {
    const ours = recordsOf(at(['settings'], settings({ music: 0, keys: { 'a/up': ['KeyI'] } })));
    const keys = { 'a/down': ['KeyI'], 'b/up': ['KeyK'] };
    mergeRecords(ours, [at(['settings'], settings({ music: 1, language: 'de', keys }))]);
    expect(ours.placesOf(['settings'])).toEqual([
      settings({ music: 0, language: 'de', keys: { 'a/up': ['KeyI'], 'b/up': ['KeyK'] } }),
    ]);
  });

  it('keeps a pack of the same name, and brings back one that was removed', () => {
    const [kept, removed] = [
      ['kept-files', 'a'],
      ['kept-files', 'progress'],
    ];
    const ours = recordsOf(at(kept, pack(1)), at(removed, null));
    expect(told(mergeRecords(ours, [at(kept, pack(2)), at(removed, pack(3))]))).toEqual([
      '1 differs',
      '1 pack',
    ]);
    expect(ours.all).toEqual([at(kept, pack(1)), at(removed, pack(3))]);
  });

  it('goes beside a newer value, and puts none in the way of ours', () => {
    const ours = recordsOf(at(SCORES, NEWER), at(PLAY, play('ours')));
    expect(told(mergeRecords(ours, [at(SCORES, scores({ 1: 1 })), at(PLAY, NEWER)]))).toEqual([
      '1 scores',
      '1 unreadable',
    ]);
    expect(ours.all).toEqual([at(SCORES, NEWER, scores({ 1: 1 })), at(PLAY, play('ours'))]);
  });

  it('sets a second play aside, which can be switched to, back from, and deleted', () => {
    const ours = recordsOf(at(PLAY, play('ours', 1)));
    const file = [at(PLAY, play('theirs', 2))];
    expect(told(mergeRecords(ours, file))).toEqual(['1 setAside']);
    for (const [aside, underWay] of [
      [2, 1],
      [1, 2],
      [2, 1],
      [1, 2],
    ]) {
      expect(mergeRecords(ours, file)).toEqual([]);
      expect(listSetAside(ours)).toMatchObject([{ savedAt: aside, otherSavedAt: underWay }]);
      takeUp(ours, listSetAside(ours)[0]);
    }
    discard(ours, listSetAside(ours)[0]);
    expect(ours.all).toEqual([at(PLAY, play('ours', 1))]);
  });

  it('offers a play that was left behind in an earlier place, until it is taken up or deleted', () => {
    const leftBehind = () => recordsOf(at(PLAY, play('old', 1), NEWER, play('new', 2)));
    const [taken, deleted] = [leftBehind(), leftBehind()];
    expect(listSetAside(taken)).toMatchObject([{ savedAt: 1, otherSavedAt: 2 }]);
    takeUp(taken, listSetAside(taken)[0]);
    expect(taken.placesOf(PLAY)).toEqual([null, NEWER, play('old', 1)]);
    expect(listSetAside(taken)).toMatchObject([{ savedAt: 2, otherSavedAt: 1 }]);
    discard(deleted, listSetAside(deleted)[0]);
    expect([...deleted.writes]).toEqual([[JSON.stringify([...PLAY, 0]), null]]);
    expect(listSetAside(deleted)).toEqual([]);
  });

  it.each([[[]], [[play('ours', 2)]]])('brings a play that was left behind, beside %j', (own) => {
    const ours = recordsOf(at(PLAY, ...own));
    expect(told(mergeRecords(ours, [at(PLAY, play('old', 1), null)]))).toEqual(['1 setAside']);
    expect(listSetAside(ours)).toMatchObject([{ savedAt: 1 }]);
  });

  it('sets aside the play under way, but not a newer one', () => {
    const other = PLAY.with(2, '2');
    const ours = recordsOf(at(PLAY, play('ours', 1)), at(other, NEWER));
    for (const key of [PLAY, other]) setAside(ours, key);
    expect([ours.placesOf(PLAY), ours.placesOf(other)]).toEqual([[null], [NEWER]]);
    expect(listSetAside(ours)).toMatchObject([{ level: '1', otherSavedAt: undefined }]);
  });

  it('loses nothing on either side, and changes nothing the second time', () => {
    const placed = (key, ...values) =>
      fc
        .array(fc.constantFrom(...values, null, NEWER, 'oops'), { maxLength: 3 })
        .map((places) => at(key, ...places));
    const side = fc
      .tuple(
        placed(PLAY, play('a'), play('b'), play('c')),
        placed(['rain', 'set-aside', '1', 'normal', 'id'], play('a'), play('d')),
        placed(SCORES, scores({ 1: 1 }), scores({ 1: 2, 2: 1 })),
        placed(['settings'], settings({ music: 0 }), settings({ music: 1, keys: { 'a/up': [] } })),
        placed(['kept-files', 'a'], pack(1), pack(2)),
      )
      .map((all) => all.filter(({ places }) => places.length > 0));
    const playsIn = (all) => all.flatMap(({ places }) => places.at(-1)?.save ?? []);
    fc.assert(
      fc.property(side, side, (here, there) => {
        const ours = recordsOf(...here);
        mergeRecords(ours, there);
        expect(playsIn(ours.all)).toEqual(expect.arrayContaining(playsIn([...here, ...there])));
        for (const { key, places } of here) {
          const precious = (value, place) =>
            value !== null && (place < places.length - 1 || !(value.best || value.changed));
          expect(ours.placesOf(key)).toEqual(expect.arrayContaining(places.filter(precious)));
        }
        ours.writes.clear();
        mergeRecords(ours, there);
        expect([...ours.writes]).toEqual([]);
      }),
      SEEDED,
    );
  });
});

describe('the store', () => {
  beforeEach(() => void vi.stubGlobal('indexedDB', new IDBFactory()));
  afterEach(() => vi.restoreAllMocks());
  const file = [at(SCORES, scores({ 1: 3 })), at(PLAY, play('theirs'))];
  const importTo = (store) => reviseRecords(store, Boolean, (ours) => mergeRecords(ours, file));
  const allIn = async (store) => (await reviseRecords(store, Boolean, ({ all }) => all)).result;

  it('takes nothing of an import when it runs full halfway', async () => {
    const store = await Store.open(() => {});
    const { put } = IDBObjectStore.prototype;
    vi.spyOn(IDBObjectStore.prototype, 'put')
      .mockImplementationOnce(put)
      .mockImplementationOnce(() => {
        throw new DOMException('no room', 'QuotaExceededError');
      });
    expect(await importTo(store)).toEqual({ trouble: 'full' });
    expect(await allIn(store)).toEqual([]);
    await importTo(store);
    expect(await allIn(await Store.open(() => {}))).toEqual(file);
  });

  it('that does not answer exports what is in memory', async () => {
    const store = await Store.open(() => {});
    const slot = await store.rawSlot(PLAY, (stored) => stored);
    vi.spyOn(IDBDatabase.prototype, 'transaction').mockImplementation(() => {
      throw new DOMException('lost', 'UnknownError');
    });
    slot.write(play('ours'));
    const records = [at(PLAY, play('ours'))];
    expect(await recordsToExport(store, Boolean)).toEqual({ records, isFromMemory: true });
  });

  it('that is blocked says so, and holds an import in memory', async () => {
    vi.stubGlobal('indexedDB', undefined);
    const store = await Store.open(() => {});
    expect((await importTo(store)).trouble).toBe('blocked');
    expect(await allIn(store)).toEqual(file);
  });
});
