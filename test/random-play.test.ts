import { expect, it, vi } from 'vitest';
import { board } from '../src/games/checkers/rules/rules.ts';
import { SHELF } from '../src/shelf/shelf.ts';
import { INVARIANTS } from './random-play/invariants.ts';
import { playAtRandom } from './random-play/play-at-random.ts';

it('every game on the shelf has its invariants', () => {
  expect(Object.keys(INVARIANTS).sort()).toEqual(SHELF.map(({ id }) => id).sort());
});

it('random play finds a fault that is planted in the rules', async () => {
  expect(await playAtRandom('checkers', 40)).toMatchObject({ taken: 40 });
  const { apply } = board;
  vi.spyOn(board, 'apply').mockImplementation((state, move) => {
    apply(state, move);
    state.taken = [0, 0];
  });
  await expect(playAtRandom('checkers', 40)).rejects.toThrow('pieces are conserved');
});
