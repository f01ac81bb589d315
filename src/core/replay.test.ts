import { describe, expect, it, vi } from 'vitest';
import { drift, race } from './games.fixture.ts';
import {
  parseReplay,
  recordReplay,
  recordSave,
  resultOf,
  resumeSave,
  run,
  seatBot,
  startPlay,
  verifyReplay,
} from './index.ts';
import { openReplay } from './replay.ts';
import { checksumOf } from './save.ts';

const stored = (value) => JSON.parse(JSON.stringify(value));
const lines = (...pairs) =>
  pairs.map(([tick, add], at) => ({ line: at + 1, tick, command: { add } }));

function played() {
  const play = startPlay(drift, { id: 'one', data: { goal: 1e6 } }, { seed: 5 });
  const refused = run(play.match, { script: lines([25, 4], [3, -1], [3, 2], [70, 1]), ticks: 70 });
  return { play, refused };
}

describe('a run', () => {
  it('submits each line at its tick, in whatever order they are written', () => {
    const { play, refused } = played();
    expect(play.match.history().log.map(({ tick }) => tick)).toEqual([3, 25, 70]);
    expect(refused).toEqual([{ line: 2, reason: 'negative' }]);
    expect(play.match.tick).toBe(70);
  });

  it('stops at the outcome, and lists the lines that came too late', () => {
    const { match } = startPlay(drift, { id: 'one', data: { goal: 50 } });
    expect(run(match, { script: lines([2, 50], [900_000, 1]) })).toEqual([
      { line: 2, reason: 'over' },
    ]);
    expect(match.tick).toBe(2);
  });

  it('of a turn-based game stops after the script, or lets a bot play on', () => {
    const play = startPlay(race, { id: 'one', data: { goal: 25 } });
    run(play.match, { script: lines([0, 3], [0, 2]) });
    expect(resultOf(play)).toMatchObject({ outcome: 'open', ticks: 0, summary: { total: 5 } });
    run(play.match, { bot: seatBot(play, race.bots[0]) });
    expect(resultOf(play)).toMatchObject({ outcome: 'lost', summary: { total: 25 } });
    expect(verifyReplay(race, stored(recordReplay(play)), 'r.json')).toEqual(resultOf(play));
  });

  it('does not let a bot go round on a refused command', () => {
    const { match } = startPlay(race, { id: 'one', data: { goal: 5 } });
    expect(() => run(match, { bot: { choose: () => ({ add: 9 }) } })).toThrow(
      'refused with "illegal"',
    );
  });
});

describe('a replay', () => {
  const verify = (replay) => verifyReplay(drift, parseReplay(replay, 'r.json'), 'r.json');

  it('gives the result of its run', () => {
    const { play, refused } = played();
    expect(verify(stored(recordReplay(play, refused)))).toEqual(resultOf(play, refused));
  });

  it.each([
    ['a changed command', (r) => r.log[1][2].add++, 'at tick 40, after 2 commands, the hash is'],
    ['a changed end', (r) => Object.assign(r.end, { hash: '0' }), 'at tick 70, after 3 commands'],
    [
      'a refused command',
      (r) => Object.assign(r.log[0][2], { add: -1 }),
      'at tick 3, after 0 commands, the next command is refused with "negative"',
    ],
    ['an early end', (r) => Object.assign(r.data, { goal: 1 }), 'the game ends'],
    [
      'a malformed command',
      (r) => r.log[0].splice(2, 1, {}),
      'command 1 is wrong: "add" should be',
    ],
    ['another mode', (r) => Object.assign(r, { mode: 'easy' }), 'the level has no mode "easy"'],
    ['a lost command', (r) => r.log.pop(), 'it should have 3 commands, and has 2'],
    ['commands out of order', (r) => r.log.reverse(), 'command 1, at tick 70, is out of order'],
    ['hashes out of order', (r) => r.checks.reverse(), 'the hash at tick 60 is out of order'],
    ['a missing part', (r) => delete r.seed, 'the replay is damaged: seed: expected number'],
    ['another format', (r) => delete r.format, 'this is not a replay'],
    ['another game', (r) => Object.assign(r, { game: 'race' }), 'a game of "race", not of "drift"'],
    [
      'a newer format',
      (r) => Object.assign(r, { version: 2 }),
      'has version 2, and this Gridwright reads up to 1',
    ],
    ['newer rules', (r) => Object.assign(r, { rulesVersion: 2 }), 'needs version 2 of the rules'],
    [
      'too many commands',
      (r) => Object.assign(r, { log: Array(1_000_001) }),
      'may hold 1,000,000 commands',
    ],
    [
      'too much time',
      (r) => {
        r.end.tick = 2 * 86_400 + 1;
      },
      'may last 24 hours',
    ],
  ])('with %s is refused, with the reason', (_fault, spoil, message) => {
    const replay = stored(recordReplay(played().play));
    spoil(replay);
    expect(() => verify(replay)).toThrow(
      expect.objectContaining({ name: 'InputError', message: expect.stringContaining(message) }),
    );
  });
});

describe('a save', () => {
  it('goes on as the original does, and can be rewound to the start', () => {
    const { play } = played();
    const { match } = resumeSave(drift, stored(recordSave(play)), 'save');
    for (const step of [(m) => m.advance(55), (m) => m.seek(10), (m) => m.seek(100)]) {
      step(match);
      step(play.match);
      expect([match.now, match.hash()]).toEqual([play.match.now, play.match.hash()]);
    }
    expect(match.start).toEqual({ tick: 0, commands: 0 });
  });

  it('whose log no longer verifies loses only the way back', () => {
    const { play } = played();
    const changed = { ...drift, rules: (data) => drift.rules({ ...data, drifting: 4 }) };
    const { match } = resumeSave(changed, stored(recordSave(play)), 'save');
    match.advance(30);
    expect(match.undo()).toBe(false);
    match.seek(0);
    expect([match.start.tick, match.tick, match.hash()]).toEqual([70, 70, play.match.hash()]);
  });

  it('made while looking at the past keeps what lies ahead', () => {
    const { play } = played();
    const hash = play.match.hash();
    play.match.seek(10);
    const { match } = resumeSave(drift, stored(recordSave(play)), 'save');
    expect([match.tick, match.hash()]).toEqual([10, play.match.hash()]);
    match.seek(70);
    expect(match.hash()).toBe(hash);
  });

  it.each([
    ['a malformed command', (log) => log[0].splice(2, 1, {})],
    ['a lost command', (log) => log.pop()],
    ['junk', (log) => log.fill('junk')],
  ])('with %s in its log goes on from its snapshot', (_fault, spoil) => {
    const { play } = played();
    const save = stored(recordSave(play));
    spoil(save.replay.log);
    const { match } = resumeSave(drift, save, 'save');
    expect([match.hash(), match.start.tick]).toEqual([play.match.hash(), 70]);
  });

  describe('of older rules', () => {
    const newer = (change) => ({
      ...drift,
      version: 2,
      rules(data) {
        const rules = drift.rules(data);
        return {
          ...rules,
          start: (...given) => ({ ...rules.start(...given), extra: 0 }),
          ...change,
        };
      },
    });

    it('is rebuilt from its log, with what lies ahead, whatever their state looked like', () => {
      const { play } = played();
      const last = { ...play.match.state };
      play.match.seek(30);
      const again = resumeSave(newer(), stored(recordSave(play)), 'save');
      expect(again.match.state).toEqual({ ...play.match.state, extra: 0 });

      const { match } = resumeSave(newer(), stored(recordSave(again)), 'save');
      match.seek(match.end);
      expect([match.state.total, match.start.tick]).toEqual([last.total, 0]);
    });

    it('has a replay that plays too', () => {
      const { play } = played();
      const { ticks, summary } = verifyReplay(newer(), recordReplay(play), 'replay');
      expect([ticks, summary]).toEqual([70, { total: play.match.state.total }]);
    });

    it('has a replay that opens a few steps at a time', () => {
      const tick = vi.fn();
      const replay = recordReplay(played().play);
      openReplay(newer({ clock: { hz: 2, tick } }), replay, 'replay').next();
      expect(tick.mock.calls.length).toBeLessThanOrEqual(4);
    });

    it('is refused if its log was lost, however often it was saved since', () => {
      let save = stored(recordSave(played().play));
      save.replay.log = 'junk';
      for (const _time of [1, 2]) {
        save = stored(recordSave(resumeSave(drift, save, 'save')));
        expect(() => resumeSave(newer(), save, 'save')).toThrow('has lost its log');
      }
    });

    it('is held to the hashes of a digest that lie ahead of its playhead', () => {
      const digest = ({ total }, hasher) => hasher.number(total);
      const play = startPlay({ ...newer({ digest }), version: 1 }, { id: '1', data: { goal: 99 } });
      play.match.submit({ add: 1 });
      play.match.advance(5);
      play.match.seek(2);
      const save = stored(recordSave(play));
      expect(resumeSave(newer({ digest }), save, 'save').match.hash()).toBe(play.match.hash());
      const apply = (state) => Object.assign(state, { total: 50 });
      expect(() => resumeSave(newer({ digest, apply }), save, 'save')).toThrow('the hash is');
    });

    it.each([
      [
        { refuse: (_state, _player, { add }) => (add === 4 ? 'no' : undefined) },
        /at tick 25.*"no"/,
      ],
      [{ outcome: ({ total }) => (total > 9 ? { kind: 'loss' } : undefined) }, /the game ends/],
      [{ parse: () => expect.unreachable('unknown') }, /command 1 is wrong/],
      [{ digest: ({ total }, hasher) => hasher.number(total) }, /the hash is/],
    ])('is refused if its log does not play: %#', (change, message) => {
      const { play } = played();
      expect(() => resumeSave(newer(change), stored(recordSave(play)), 'save')).toThrow(message);
      expect(() => verifyReplay(newer(change), recordReplay(play), 'replay')).toThrow(message);
    });
  });

  it.each(['{"total":', '{"$":"Int32Array","value":"AA=="}', '{"$":"object"}'])(
    'whose checksum is right for a snapshot that is no state is refused: %s',
    (snapshot) => {
      const save = recordSave(played().play);
      const checksum = checksumOf({ ...save, snapshot });
      expect(() => resumeSave(drift, { ...save, snapshot, checksum }, 'save')).toThrow(
        'save: the saved game is damaged: its snapshot is not a state of this game',
      );
    },
  );

  it.each([
    ['playhead', 'tick', 71],
    ['playhead', 'commands', 2],
    ['playhead', 'hash', '0'],
    ['replay', 'level', 'two'],
    ['replay', 'mode', 'easy'],
    ['replay', 'setup', { stray: 1 }],
    ['replay', 'seed', 6],
  ])('with a damaged %s.%s is refused', (part, key, value) => {
    const save = stored(recordSave(played().play));
    save[part][key] = value;
    expect(() => resumeSave(drift, save, 'save')).toThrow('its checksum does not match');
  });

  it('whose version of the rules is no number is refused in plain words', () => {
    const save = stored(recordSave(played().play));
    save.replay.rulesVersion = { toString: 1 };
    expect(() => resumeSave(drift, save, 'save')).toThrow('rulesVersion: expected');
  });

  it('that is damaged or newer is refused', () => {
    const save = recordSave(played().play);
    const damaged = { ...save, snapshot: save.snapshot.replace('total', 'totol') };
    expect(() => resumeSave(drift, damaged, 'save')).toThrow('its checksum does not match');
    const swapped = { ...save, replay: { ...save.replay, data: { goal: 5 } } };
    expect(() => resumeSave(drift, swapped, 'save')).toThrow('its checksum does not match');
    expect(() => resumeSave(drift, { ...save, version: 2 }, 'save')).toThrow('has version 2');
    expect(() => resumeSave(drift, null, 'save')).toThrow('this is not a saved game');
  });
});
