import { expect, it } from 'vitest';
import { drift, race } from './games.fixture.ts';
import { recordReplay, startPlay } from './index.ts';
import { openReplay } from './replay.ts';

function drifted() {
  const play = startPlay(drift, { id: 'one', data: { goal: 1e6 } });
  for (const ticks of [0, 150, 0, 251]) {
    play.match.advance(ticks);
    play.match.submit({ add: 2 });
  }
  return recordReplay(play);
}

function opened(game, replay) {
  const opening = openReplay(game, replay, 'link');
  const shares = [];
  for (;;) {
    const { done, value } = opening.next();
    if (done) return { match: value.match, shares };
    shares.push(value);
  }
}

it('gives a play at its start, with all its commands ahead', () => {
  const replay = drifted();
  const { match } = opened(drift, replay);
  expect(match.now).toEqual({ tick: 0, commands: 0 });
  expect(match.end).toEqual({ tick: 401, commands: 4 });
  while (match.redo());
  expect(match.hash()).toBe(replay.end.hash);
});

it('gives way often, even with no hash before the end', () => {
  const { shares } = opened(drift, { ...drifted(), checks: [] });
  expect(shares.length).toBeGreaterThan(100);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares.at(-1)).toBe(1);
});

it('refuses a replay whose very last step differs', () => {
  const replay = drifted();
  replay.log[3][2] = { add: 3 };
  expect(() => opened(drift, replay)).toThrow('link: the replay does not play as recorded');
});

it('opens a replay of nothing, and still checks it', () => {
  const replay = recordReplay(startPlay(race, { id: 'one', data: { goal: 9 } }));
  expect(opened(race, replay).match.redo()).toBe(false);
  expect(() => opened(race, { ...replay, end: { ...replay.end, hash: '0' } })).toThrow('tick 0');
});
