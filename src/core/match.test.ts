import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { drift, race } from './games.fixture.ts';
import { Match } from './match.ts';
import { sizeOf } from './plain-data.ts';
import { Snapshots } from './snapshots.ts';

const drifting = (goal = 1e6) => new Match(drift.rules({ goal }), {}, 1);
const racing = (goal = 1e6) => new Match(race.rules({ goal }), {}, 1);

describe('submitting', () => {
  it('logs what is applied, and nothing of what is refused', () => {
    const match = drifting();
    match.advance(3);
    const before = match.hash();
    expect(match.submit({ add: -1 })).toBe('negative');
    expect(match.hash()).toBe(before);
    expect(match.submit({ add: 4 })).toBeUndefined();
    expect(match.history().log).toEqual([{ tick: 3, player: 0, command: { add: 4 } }]);
  });

  it('plays for whoever is to move, unless told who', () => {
    const match = racing();
    match.submit({ add: 1 });
    expect(match.submit({ add: 1 }, 0)).toBe('not-your-turn');
    match.submit({ add: 1 });
    expect(match.history().log.map(({ player }) => player)).toEqual([0, 1]);
  });

  it('refuses everything, and stops the clock, once the game is over', () => {
    const match = drifting(5);
    match.submit({ add: 5 });
    match.advance(10);
    expect([match.submit({ add: 1 }), match.tick]).toEqual(['over', 0]);
  });

  it('tells listeners of play, but not of seeking', () => {
    const match = drifting();
    const heard = [];
    const stop = match.listen((event) => heard.push(event));
    match.submit({ add: 2 });
    match.advance();
    match.seek({ tick: 0, commands: 0 });
    match.seek(1);
    stop();
    match.advance();
    expect(heard).toEqual(['added 2', 'drifted']);
  });
});

it('throws at a command that a replay could not read, and logs nothing', () => {
  const match = drifting();
  expect(() => match.submit({ add: 0.5 })).toThrow('"add" should be a whole number');
  expect(match.now).toEqual({ tick: 0, commands: 0 });
});

it('keeps its log from rules that change a command', () => {
  const rules = { ...race.rules({ goal: 9 }), apply: (_state, _player, command) => command.add++ };
  const match = new Match(rules, {}, 1);
  match.submit({ add: 1 });
  expect(match.history().log[0].command).toEqual({ add: 1 });
});

describe('seeking', () => {
  it('refuses a moment that the match never had', () => {
    const match = drifting();
    match.submit({ add: 1 });
    match.advance(50);
    expect(() => match.seek({ tick: 40, commands: 0 })).toThrow('never had 0 commands at tick 40');
    expect(() => match.seek(Number.NaN)).toThrow(RangeError);
  });

  it('redoes a command with its events, as long as there is one ahead', () => {
    const match = drifting();
    match.advance(4);
    match.submit({ add: 2 });
    const heard = [];
    match.listen((event) => heard.push(event));
    match.seek(0);
    expect([match.redo(), match.redo(), match.tick, heard]).toEqual([true, false, 4, ['added 2']]);
  });

  it.each([
    ['real-time', drifting, fc.integer({ min: -6, max: 3 })],
    ['turn-based', racing, fc.integer({ min: 1, max: 3 })],
  ])('gives every moment of a %s game the hash that it had', (_kind, start, step) => {
    const steps = fc.array(step, { minLength: 60, maxLength: 150 });
    fc.assert(
      fc.property(steps, fc.array(fc.nat(), { minLength: 10 }), (adds, visits) => {
        const match = start();
        const seen = [[match.now, match.hash()]];
        for (const add of adds) {
          if (add > 0) match.submit({ add });
          else match.advance();
          seen.push([match.now, match.hash()]);
        }
        for (const visit of visits) {
          const [moment, hash] = seen[visit % seen.length];
          match.seek(moment);
          expect([match.now, match.hash()]).toEqual([moment, hash]);
          expect(match.end).toEqual(seen.at(-1)[0]);
        }
      }),
      { seed: 1, numRuns: 50 },
    );
  });

  it('stops at the start and at the end', () => {
    const match = drifting();
    match.advance(50);
    match.seek(-5);
    expect(match.tick).toBe(0);
    match.seek(500);
    expect(match.tick).toBe(50);
  });

  it('plays the logged commands again on the way forward', () => {
    const match = drifting();
    match.advance(30);
    match.submit({ add: 100 });
    match.advance(30);
    const hash = match.hash();
    match.seek(10);
    match.advance(50);
    expect(match.hash()).toBe(hash);
  });

  it('gives up the future, its snapshots and its hashes at a new command', () => {
    const [match, straight] = [drifting(), drifting()];
    match.advance(30);
    match.submit({ add: 100 });
    match.advance(70);
    match.seek(10);
    straight.advance(10);
    for (const each of [match, straight]) {
      each.submit({ add: 7 });
      each.advance(90);
      each.seek(85);
    }
    expect(match.history()).toEqual({ ...straight.history(), rewound: true });
  });

  it('undoes to just before the last command, as long as there is one', () => {
    const match = drifting();
    match.advance(4);
    const before = match.hash();
    match.submit({ add: 1 });
    match.advance(40);
    expect([match.undo(), match.tick, match.hash()]).toEqual([true, 4, before]);
    expect(match.undo()).toBe(false);
  });
});

it('thins snapshots evenly to their budget, keeping the first and the last', () => {
  const state = new Uint8Array(1000);
  const snapshots = new Snapshots({ tick: 0, commands: 0 }, state, 10 * sizeOf(state));
  for (let tick = 1; tick <= 1000; tick++) snapshots.offer({ tick, commands: 0 }, state);

  const found = Array.from(
    { length: 1001 },
    (_, tick) => snapshots.before({ tick, commands: 0 }).tick,
  );
  expect(new Set(found).size).toBe(10);
  expect([found[0], found[1000]]).toEqual([0, 1000]);
  expect(Math.max(...found.map((kept, tick) => tick - kept))).toBeLessThan(250);
});
