import { expect, it } from 'vitest';
import { drift, race } from './games.fixture.ts';
import { startPlay } from './play.ts';
import { Retracer } from './retracer.ts';

/** As `drift`, but a command may add no more than `most`. */
const capped = {
  ...drift,
  rules: (data) => ({
    ...drift.rules(data),
    parse(command) {
      if (command.add === data.unknown) throw new Error('no such thing');
      return command;
    },
    refuse: (_state, _player, { add }) => (add > data.most ? 'too-much' : undefined),
  }),
};
const levelOf = (data) => ({ id: '1', data: { goal: 1000, most: 100, ...data } });

function finish(work) {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

/** Adds 5, 50 and 7 at ticks 10, 20 and 30, and runs to tick 100. */
function played(data) {
  const play = startPlay(capped, levelOf(data), { seed: 3 });
  for (const add of [5, 50, 7]) {
    play.match.advance(10);
    play.match.submit({ add });
  }
  play.match.advance(70);
  return play;
}

const under = (data, play, retracer = new Retracer()) =>
  finish(retracer.retrace(play, levelOf(data)));

it('gives what the same commands would have given under the new figures', () => {
  const { play, refused } = under({ drifting: 9 }, played({}));
  expect(play.match.history()).toEqual(played({ drifting: 9 }).match.history());
  expect([play.match.tick, play.level.data.drifting, refused]).toEqual([100, 9, []]);
});

it('leaves a play alone whose figures have not changed', () => {
  expect(under({}, played({}))).toBeUndefined();
});

it('names the commands that are refused now, and goes on without them', () => {
  const { play, refused, commandsAt } = under({ most: 10 }, played({}));
  expect(refused).toEqual([{ tick: 20, player: 0, command: { add: 50 }, reason: 'too-much' }]);
  expect(play.match.hash()).toBe(played({ most: 10 }).match.hash());
  expect([0, 1, 2, 3].map(commandsAt)).toEqual([0, 1, 1, 2]);
});

it.each([
  ['refused a command', { most: 10 }],
  ['no longer knew a command', { unknown: 50 }],
  ['ended the game early', { goal: 12 }],
])('brings everything back after figures that %s', (_what, data) => {
  const retracer = new Retracer();
  const between = under(data, played({}), retracer).play;
  expect(between.match.now.commands).toBeLessThan(3);
  expect(under({}, between, retracer).play.match.history()).toEqual(played({}).match.history());
});

it('is not misled by a result that was dropped', () => {
  const [retracer, old] = [new Retracer(), played({})];
  under({ most: 6 }, old, retracer);
  const { match } = under({ drifting: 9 }, old, retracer).play;
  expect(match.history().log.map(({ command }) => command.add)).toEqual([5, 50, 7]);
});

it('keeps what was played between two edits', () => {
  const retracer = new Retracer();
  const between = under({ most: 10 }, played({}), retracer).play;
  between.match.submit({ add: 1 });
  between.match.advance(5);
  const { match } = under({}, between, retracer).play;
  expect(match.history().log.map(({ command }) => command.add)).toEqual([5, 50, 7, 1]);
  expect(match.tick).toBe(105);
});

it('forgets a refused command once play has gone another way from before it', () => {
  const retracer = new Retracer();
  const between = under({ most: 10 }, played({}), retracer).play;
  between.match.seek(15);
  between.match.submit({ add: 2 });
  between.match.advance(50);
  const { match } = under({}, between, retracer).play;
  expect(match.history().log.map(({ command }) => command.add)).toEqual([5, 2]);
});

it('puts the playhead back where it was, with the future still ahead', () => {
  const old = played({});
  old.match.seek(25);
  const { match } = under({ drifting: 2 }, old).play;
  expect([match.now, match.end]).toEqual([
    { tick: 25, commands: 2 },
    { tick: 100, commands: 3 },
  ]);
});

it('stops a turn-based game where the new figures end it', () => {
  const old = startPlay(race, levelOf({ goal: 20 }));
  for (const add of [3, 3, 3, 3]) old.match.submit({ add });
  const { play, refused } = under({ goal: 8 }, old);
  expect([play.match.now.commands, play.match.outcome.winner, refused]).toEqual([3, 0, []]);
});
