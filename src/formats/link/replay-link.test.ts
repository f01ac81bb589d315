import { deflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { race } from '../../core/games.fixture.ts';
import { InputError, recordReplay, startPlay } from '../../core/index.ts';
import { readReplayLink, writeReplayLink } from '../index.ts';
import { MIB } from '../limits.ts';
import { seal } from './envelope.ts';
import { isReplayLink } from './find-data.ts';

const play = startPlay(race, { id: 'één', data: { goal: 30 } });
for (let move = 0; move < 12; move++) play.match.submit({ add: 1 + (move % 3) });
const replay = recordReplay(play);
const data = writeReplayLink(replay);
const url = `https://example.org/games/?renderer=canvas#/replay/${data}`;

const wrapped = (end) => url.match(/.{1,30}/g).join(end);
const replaced = (index, by) => data.slice(0, index) + by + data.slice(index + 1);
const sealed = (content, size = content.length) => seal({ packed: deflateRawSync(content), size });

describe('a link', () => {
  it('gives back any replay, in characters that need no escape, and ends in no mark', () => {
    fc.assert(
      fc.property(fc.jsonValue(), fc.string({ unit: 'binary' }), (level, id) => {
        const stored = JSON.parse(JSON.stringify({ ...replay, data: level, level: id }));
        const link = writeReplayLink(stored);
        expect(link).toMatch(/^1-[\w-]+[a-z\d]$/);
        expect(readReplayLink(link)).toEqual(stored);
      }),
      { seed: 1 },
    );
  });

  it('holds a replay of many slices', () => {
    const large = { ...replay, data: fc.sample(fc.nat(), { seed: 1, numRuns: 30_000 }) };
    const link = writeReplayLink(large);
    expect(link.length).toBeGreaterThan(100_000);
    expect(readReplayLink(link)).toEqual(large);
  });

  it('is short for a small game', () => {
    expect(data.length).toBeLessThan(200);
  });

  it.each([
    ['as an address', url],
    ['as a route', `#/replay/${data}`],
    ['bare', data],
    ['bare, in brackets', ` (${data}).\n`],
    ['in angle brackets', `<${url}>`],
    ['in quotation marks', `„${url}“`],
    ['before a full stop', `${url}.`],
    ['before a slash', `${url}/`],
    ['in a sentence', `Look at ${url} and weep!`],
    ['in Markdown', `[${url}](${url})`.replaceAll('_', '\\_')],
    ['wrapped', wrapped('\r\n')],
    ['wrapped with spaces', wrapped(' ')],
    ['wrapped invisibly', wrapped('\u200b\u00ad')],
    ['quoted in a reply', `> > ${wrapped('\n> > ')}`],
    ['as quoted-printable', wrapped('=\r\n')],
    ['percent-encoded', url.replaceAll('-', '%2D')],
    ['wrapped, then encoded', encodeURI(wrapped('\n\u200b'))],
    [
      'encoded, then wrapped',
      encodeURIComponent(url)
        .match(/.{1,2}/g)
        .join('\n'),
    ],
    [
      'through two redirectors',
      `https://a.test/?to=${encodeURIComponent(encodeURIComponent(url))}&x=1`,
    ],
  ])('is read %s', (_how, text) => {
    expect(isReplayLink(text)).toBe(true);
    expect(readReplayLink(text)).toEqual(replay);
  });

  it.each(['win.json', '2026-01-31-win.json', '1-2-3-win.json', JSON.stringify({ level: url })])(
    'is not %s',
    (text) => expect(isReplayLink(text)).toBe(false),
  );
});

describe('a bad link', () => {
  it.each([
    ['', 'has no data'],
    ['#/replay/', 'has no data'],
    ['https://example.org/#/replay', 'has no data'],
    ['https://example.org/#/towers', 'has no data'],
    ['#/replay/hello', 'the version is unknown: the data should start with "1-", not "hello"'],
    [replaced(0, '0'), 'the version is unknown'],
    [replaced(0, '2'), 'has version 2, and this Gridwright reads up to 1'],
    [replaced(49, '*'), 'character 50 of the data is "*", which does not belong'],
    [replaced(49, '%ff'), 'character 50 of the data is "%"'],
    [replaced(3, 'ü'), 'character 4 of the data is "ü"'],
    [replaced(3, 'x'), 'damaged: two numbers should follow its version'],
    [`(${data.slice(0, 70)}0…)`, `cut short: its data has 71 of ${data.length} characters`],
    [replaced(49, ''), `its data has ${data.length - 1} of ${data.length} characters`],
    [replaced(49, `${data[49]}A`), 'damaged: its data does not match the check'],
    [`${url} ${url.replace(data, sealed('[]'.padEnd(9000)))}`, 'several links'],
    [seal({ packed: new Uint8Array(9).fill(255), size: 9 }), 'cannot be unpacked'],
    [sealed('{}', 3), 'it holds 2 bytes where 3 are needed'],
    [sealed('hello'), 'not a replay: the data does not unpack to JSON'],
    [sealed('{"format":"gridwright-save"}'), 'this is not a replay'],
    [writeReplayLink({ ...replay, version: 2 }), 'this replay has version 2'],
    [writeReplayLink({ ...replay, seed: 'x' }), 'the replay is damaged: seed'],
    [sealed('{}', 64 * MIB + 1), 'more than 64 MiB, the limit'],
    [sealed('{}', 1e14), 'more than 64 MiB, the limit'],
    [sealed(Buffer.alloc(20 * MIB), 100), 'more than the 100 bytes needed'],
  ])('says which part is wrong: %#', (text, words) => {
    expect(() => readReplayLink(text)).toThrow(InputError);
    expect(() => readReplayLink(text)).toThrow(words);
    expect(() => readReplayLink(text, 'mail.txt')).toThrow(/^mail\.txt: .{1,200}$/);
  });

  it('is called cut short, wherever it is cut', () => {
    for (let length = 1; length < data.length; length++) {
      expect(() => readReplayLink(data.slice(0, length))).toThrow('cut short');
    }
  });

  it('is refused, whichever character is changed', () => {
    for (let index = 0; index < data.length; index++) {
      const changed = replaced(index, data[index] === '7' ? '8' : '7');
      expect(() => readReplayLink(changed)).toThrow(InputError);
    }
  });
});

it('refuses a text that is longer than any address', () => {
  expect(() => readReplayLink(writeReplayLink(replay).padEnd(8 * MIB + 1))).toThrow(
    'link: the link is longer than 8 MiB',
  );
});
