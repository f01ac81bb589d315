import { readdirSync } from 'node:fs';
import { deflateRawSync } from 'node:zlib';
import {
  parseReplay,
  recordReplay,
  recordSave,
  resumeSave,
  run,
  startPlay,
  verifyReplay,
} from 'gridwright/core';
import { decodeText, readReplayLink, writeReplayLink } from 'gridwright/formats';
import { checksumOf } from '../../../src/core/save.ts';
import { seal, unseal } from '../../../src/formats/link/envelope.ts';
import { isReplayLink } from '../../../src/formats/link/find-data.ts';
import { parseJson } from '../../../src/formats/parse-json.ts';
import { recordedGame } from '../../../src/shelf/recorded-game.ts';
import { onShelf } from '../../../src/shelf/shelf.ts';
import { storedLink, storedReplay } from '../../replays.fixture.ts';

const FILE = 'recording.json';
const jsonOf = (bytes) => parseJson(decodeText(bytes, FILE), FILE);

/** The first moments of the smallest stored replay of each game, played anew. */
async function openings() {
  const stored = readdirSync(new URL('../../replays', import.meta.url))
    .map((name) => storedReplay(name.replace('.json', '')))
    .sort((a, b) => JSON.stringify(b.data).length - JSON.stringify(a.data).length);
  const smallest = new Map(stored.map((replay) => [replay.game, replay]));
  const plays = [];
  for (const { game: id, level, data, mode, seed, setup, log } of smallest.values()) {
    const { game } = await onShelf(id).headless();
    const play = startPlay(game, { id: level, data: game.parseData(data) }, { mode, seed, setup });
    const script = log.slice(0, 2).map(([, , command], line) => ({ line, tick: 0, command }));
    run(play.match, { script, ticks: 2 });
    // By the square of the size, as a large level is also slow to start.
    const share = Math.min(1, (1000 / JSON.stringify(data).length) ** 2);
    plays.push({ name: id, play, share });
  }
  return plays;
}

export async function replays() {
  const plays = await openings();
  const games = new Map(plays.map(({ name, play }) => [name, play.game]));
  const read = (bytes) => {
    const replay = parseReplay(jsonOf(bytes), FILE);
    const game = games.get(recordedGame(replay, FILE).id);
    // A sound replay may last a day, and is then slow by right: it is stopped after its first ticks.
    const enough = new Error('enough');
    try {
      verifyReplay(game, replay, FILE, (share) => {
        if (share < 1) throw enough;
      });
    } catch (error) {
      if (error !== enough) throw error;
    }
  };
  return plays.map(({ play, ...sample }) => ({
    ...{ ...sample, read },
    content: JSON.stringify(recordReplay(play)),
  }));
}

export async function saves() {
  return (await openings()).flatMap(({ name, play, share }) => {
    const save = recordSave(play);
    const resume = (input) => resumeSave(play.game, input, FILE);
    const sealed = (changed) => {
      const whole = { ...save, ...changed };
      return { ...whole, checksum: checksumOf(whole) };
    };
    return [
      {
        name,
        share,
        content: JSON.stringify(save),
        read(bytes) {
          const { match } = resume(jsonOf(bytes));
          // Asking for the start plays the past again, which for hours of it is slow by right.
          return match.tick <= 600 && match.start;
        },
      },
      {
        ...{ name: `the snapshot of ${name}`, share: share / 2, content: save.snapshot },
        read: (bytes) => resume(sealed({ snapshot: String(bytes) })),
      },
    ];
  });
}

export function links() {
  const read = (bytes) => [isReplayLink(String(bytes)), readReplayLink(String(bytes))];
  const replay = storedReplay('tic-tac-toe-3x3-lost');
  const link = writeReplayLink(replay);
  const { packed, size } = unseal(link, FILE);
  const mailed = `See <https://example.org/%23/replay/${link.slice(0, 60)}=\n> ${link.slice(60)}>.`;
  return [
    { name: 'stored', content: storedLink('checkers-8x8-kings-draw'), read, share: 0.3 },
    { name: 'mailed', content: mailed, read },
    { name: 'packed', content: packed, read: (bytes) => read(seal({ packed: bytes, size })) },
    {
      ...{ name: 'unpacked', content: JSON.stringify(replay) },
      read: (bytes) => read(seal({ packed: deflateRawSync(bytes), size: bytes.length })),
    },
  ];
}
