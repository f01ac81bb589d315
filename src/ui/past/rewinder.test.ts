import { expect, it } from 'vitest';
import { drift } from '../../core/games.fixture.ts';
import { startPlay } from '../../core/index.ts';
import { clockTime } from './clock-time.ts';
import { Rewinder } from './rewinder.ts';

const isLarge = ({ add }) => add >= 10;

/** At two ticks a second: a small addition at 5 s, a large one at once, and then some seconds. */
function rewinderAfter(seconds) {
  const { match } = startPlay(drift, { id: '1', data: { goal: 1000 } });
  const rewinder = new Rewinder(match);
  match.advance(10);
  match.submit({ add: 1 });
  match.submit({ add: 10 });
  match.advance(2 * seconds);
  return { match, rewinder };
}

it('pauses in the past, and loses nothing until play goes on', () => {
  const { match, rewinder } = rewinderAfter(20);
  const hash = match.hash();
  rewinder.goBy(-22);
  expect([rewinder.isPaused.value, rewinder.playhead.value]).toEqual([
    true,
    { tick: 6, end: 50, isBehind: true },
  ]);
  rewinder.goTo(999);
  expect([match.hash(), match.rewound, rewinder.playhead.value.isBehind]).toEqual([
    hash,
    false,
    false,
  ]);

  rewinder.goTo(-4);
  rewinder.playOn();
  expect([rewinder.isPaused.value, match.end, match.rewound]).toEqual([
    false,
    { tick: 0, commands: 0 },
    true,
  ]);
});

it('takes a fresh command back at once, and does not call that rewinding', () => {
  const { match, rewinder } = rewinderAfter(5);
  expect(rewinder.undo(isLarge)).toBe(true);
  expect([match.end, match.rewound, rewinder.isPaused.value]).toEqual([
    { tick: 10, commands: 1 },
    false,
    false,
  ]);
  expect(rewinder.undo(isLarge)).toBe(false);
});

it('only goes back to an older one, and keeps what came after it', () => {
  const { match, rewinder } = rewinderAfter(6);
  rewinder.undo(isLarge);
  expect([match.now, match.end, rewinder.isPaused.value]).toEqual([
    { tick: 10, commands: 1 },
    { tick: 22, commands: 2 },
    true,
  ]);
});

it.each([
  ['a setback', ({ rewinder }) => rewinder.markSetback()],
  ['another command', ({ match }) => match.submit({ add: 2 })],
])('takes nothing for a slip that came before %s', (_what, happen) => {
  const played = rewinderAfter(2);
  happen(played);
  played.rewinder.undo(isLarge);
  played.rewinder.playOn();
  expect(played.match.rewound).toBe(true);
});

it('does not let slips add up to more than one', () => {
  const { match, rewinder } = rewinderAfter(4);
  match.submit({ add: 10 });
  match.advance(8);
  rewinder.undo(isLarge);
  expect(match.end.tick).toBe(18);
  rewinder.undo(isLarge);
  expect([match.tick, match.end.tick]).toEqual([10, 18]);
});

it('does not pass a long rewinding off as a slip', () => {
  const { match, rewinder } = rewinderAfter(60);
  rewinder.goTo(12);
  rewinder.undo(isLarge);
  expect(match.end.tick).toBe(130);
});

it('shows times as a clock does', () => {
  expect([0, 7.9, 750, 3723].map(clockTime)).toEqual(['0:00', '0:07', '12:30', '1:02:03']);
});
