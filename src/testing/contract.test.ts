import { expect, it } from 'vitest';
import { drift, race } from '../core/games.fixture.ts';
import { checkRules } from './contract.ts';

const sound = drift.rules({ goal: 500 });
const choose = ({ total }) => (total % 3 === 0 ? { add: 1, twice: true } : undefined);
const check = (changes, options) =>
  checkRules({ ...sound, ...changes }, { setup: {}, choose, ...options });
const ticking = (tick) => ({ clock: { hz: 2, tick } });

it('passes sound rules, with a clock or in turns', () => {
  expect(() => check({})).not.toThrow();
  expect(() =>
    checkRules(race.rules({ goal: 90 }), { setup: {}, choose: () => ({ add: 2 }) }),
  ).not.toThrow();
});

let outside = 0;
const cache = new WeakMap();

it.each([
  [
    'the same seed',
    ticking((state) => Object.assign(state, { total: state.total + 1, seen: outside++ })),
  ],
  ['whether events are collected', ticking((state, events) => events?.push(state.total++))],
  [
    'once it has been stored',
    {
      apply: (state, _player, { twice }) =>
        Object.assign(state, { total: state.total + (twice ? 2 : 1) }),
    },
  ],
  [
    'a restored state',
    ticking((state) =>
      Object.assign(state, {
        seen: cache.set(state, (cache.get(state) ?? 0) + 1).get(state),
        total: state.total + 1,
      }),
    ),
  ],
  [
    'a restored state',
    {
      start(...given) {
        outside = 0;
        return sound.start(...given);
      },
      ...ticking((state) => Object.assign(state, { total: state.total + 1, seen: outside++ })),
    },
  ],
  ['Math.sin differs', ticking((state) => Object.assign(state, { total: Math.sin(1) }))],
  ['`refuse` has changed', { refuse: (state) => void state.total++ }],
  ['`outcome` or `summary` has changed', { summary: (state) => state.total++ }],
  ['cannot be saved', ticking((state) => Object.assign(state, { seen: new Map() }))],
])('finds a fault: %s', (message, changes) => {
  expect(() => check(changes)).toThrow(message);
  expect(Math.cos(0)).toBe(1);
});

it('finds a bot that moves things, and says when it has checked nothing', () => {
  expect(() => check({}, { choose: (state) => void state.total++ })).toThrow('the bot has changed');
  expect(() =>
    checkRules(race.rules({ goal: 9 }), { setup: {}, choose: () => ({ add: 7 }) }),
  ).toThrow('Nothing was played');
});
