import { describe, expect, it, vi } from 'vitest';
import { EventNotes } from './event-notes.ts';
import { drift } from './games.fixture.ts';
import { startPlay } from './play.ts';
import { parseReplay, recordReplay, verifyReplay } from './replay.ts';
import { resultOf } from './run.ts';
import { recordSave, resumeSave } from './save.ts';

const additions = (match) =>
  new EventNotes(match, (event) => (event === 'drifted' ? undefined : event));
const lines = ({ notes }) => notes.map(({ tick, note }) => `${tick}: ${note}`);
const ALL = ['10: added 1', '20: added 2', '30: added 3'];

/** Adds 1, 2 and 3, ten ticks apart, and runs ten more. */
function played(before = () => {}) {
  const play = startPlay(drift, { id: '1', data: { goal: 1000 } });
  const made = before(play.match);
  for (const add of [1, 2, 3]) {
    play.match.advance(10);
    play.match.submit({ add });
  }
  play.match.advance(10);
  return { play, match: play.match, noted: made };
}

describe('event notes', () => {
  it('note each event once, however often the playhead passes it', () => {
    const { match, noted } = played(additions);
    match.seek(5);
    expect(lines(noted)).toEqual(ALL);
    match.advance(40);
    expect(lines(noted)).toEqual(ALL);
  });

  it('forget what a branch gives up, and note what comes in its place', () => {
    const { match, noted } = played(additions);
    match.seek(15);
    match.submit({ add: 7 });
    expect(lines(noted)).toEqual(['10: added 1', '15: added 7']);
  });

  it('recall the past of a resumed match, and what lies ahead of it', () => {
    const { play, match } = played();
    match.seek(25);
    const noted = additions(resumeSave(drift, recordSave(play), 'save').match);
    expect(lines(noted)).toEqual([]);
    expect([...noted.recall()].at(-1)).toBe(1);
    expect(lines(noted)).toEqual(ALL);
  });

  it('leave a resumed match with snapshots ahead of its playhead too', () => {
    const { play, match } = played();
    match.advance(100);
    match.seek(5);
    const resumed = resumeSave(drift, recordSave(play), 'save').match;
    Array.from(additions(resumed).recall());
    const tick = vi.spyOn(resumed.rules.clock, 'tick');
    resumed.seek(125);
    expect(tick).toHaveBeenCalledTimes(5);
  });

  it('recall only what still holds after a branch in the middle of it', () => {
    const { match } = resumeSave(drift, recordSave(played().play), 'save');
    const noted = additions(match);
    const recalling = noted.recall();
    recalling.next();
    match.seek(15);
    match.submit({ add: 7 });
    match.advance(30);
    Array.from(recalling);
    expect(lines(noted)).toEqual(['10: added 1', '15: added 7']);
    const hash = match.hash();
    match.seek(0);
    expect(match.now).toEqual({ tick: 0, commands: 0 });
    match.seek(match.end);
    expect(match.hash()).toBe(hash);
  });
});

describe('a result', () => {
  it('does not count a look back as rewinding', () => {
    const { play, match } = played();
    match.seek(5);
    match.seek(match.end);
    match.submit({ add: 1 });
    expect(resultOf(play).rewound).toBe(false);
    expect(recordReplay(play)).not.toHaveProperty('rewound');
  });

  it('says that play went on from an earlier moment, also after a save and in a replay', () => {
    const { play, match } = played();
    match.seek(5);
    match.branch();
    const resumed = resumeSave(drift, recordSave(play), 'save');
    const replayed = verifyReplay(drift, parseReplay(recordReplay(resumed), 'file'), 'file');
    expect([resultOf(play), resultOf(resumed), replayed].map(({ rewound }) => rewound)).toEqual([
      true,
      true,
      true,
    ]);
  });
});
