import { randomBelow, seedRandom } from '../math/index.ts';

const base = { version: 1, modes: ['usual'], modesOf: () => ['usual'], setupFor: () => ({}) };
const reading = { parseData: (data) => data, parseSetup: (setup) => setup };

function parse(input) {
  if (!Number.isInteger(input?.add)) throw new Error('"add" should be a whole number');
  return { add: input.add };
}

/** Real-time: a total drifts up by chance, commands add to it, and reaching the goal wins. */
export const drift = {
  ...base,
  ...reading,
  id: 'drift',
  bots: [],
  rules: ({ goal, drifting = 3 }) => ({
    start: (_setup, seed) => ({ total: 0, random: seedRandom(seed) }),
    parse,
    refuse: (_state, _player, { add }) => (add < 0 ? 'negative' : undefined),
    apply(state, _player, { add }, events) {
      state.total += add + randomBelow(state.random, 1);
      events?.push(`added ${add}`);
    },
    clock: {
      hz: 2,
      tick(state, events) {
        state.total += randomBelow(state.random, drifting);
        events?.push('drifted');
      },
    },
    outcome: ({ total }) => (total >= goal ? { kind: 'win', winner: 0 } : undefined),
    summary: ({ total }) => ({ total }),
  }),
};

/** Turn-based: two players add 1 to 3 in turn, and whoever reaches the goal wins. */
export const race = {
  ...base,
  ...reading,
  id: 'race',
  bots: [{ name: 'ones', join: () => ({ choose: () => ({ add: 1 }) }) }],
  rules: ({ goal }) => ({
    start: () => ({ total: 0, turn: 0 }),
    parse,
    refuse: (_state, _player, { add }) => (add < 1 || add > 3 ? 'illegal' : undefined),
    apply(state, player, { add }) {
      state.total += add;
      state.turn = 1 - player;
    },
    toMove: (state) => state.turn,
    outcome: ({ total, turn }) => (total >= goal ? { kind: 'win', winner: 1 - turn } : undefined),
    summary: ({ total }) => ({ total }),
  }),
};
