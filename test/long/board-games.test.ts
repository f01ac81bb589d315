import fc from 'fast-check';
import { seatBot, startPlay } from 'gridwright/core';
import { expect, it, onTestFinished } from 'vitest';
import { STRENGTHS } from '../../src/board/contract.ts';
import { BEST_NODES } from '../../src/games/dots/bots/mind.ts';
import { dots } from '../../src/games/dots/game.ts';
import { everyValueOf, withFreeLines } from '../../src/games/dots/solved.fixture.ts';
import { Budget } from '../../src/search/budget.ts';
import { botNamed, boxTaker } from '../board-games.fixture.ts';
import { duel } from './duel.fixture.ts';

const GAMES = [
  ['tic-tac-toe', '3x3'],
  ['dots', '3x3'],
  ['dots', '5x5'],
  ['checkers', '8x8'],
];
const LADDER = GAMES.flatMap((game) =>
  STRENGTHS.slice(1).map((strength, below) => [...game, strength, STRENGTHS[below]]),
);

it.for(LADDER)(
  'in %s on %s, %s scores more than %s over 100 games',
  async (pairing, { annotate }) => {
    const tally = await duel(...pairing);
    await annotate(JSON.stringify(tally));
    expect(tally.won).toBeGreaterThan(tally.lost);
  },
);

it('on 5 × 5, best wins 95 of 100 against a player that takes every box', async ({ annotate }) => {
  const tally = await duel('dots', '5x5', 'best', boxTaker.name);
  await annotate(JSON.stringify(tally));
  expect(tally.won).toBeGreaterThanOrEqual(95);
});

it('on 10 × 10, best keeps to its budget at every move of a game, and wins it', () => {
  const budgets = new Set();
  const { spend } = Budget.prototype;
  Budget.prototype.spend = function () {
    budgets.add(this);
    return spend.call(this);
  };
  onTestFinished(() => Object.assign(Budget.prototype, { spend }));

  const play = startPlay(dots, dots.levels.at(-1));
  const { match } = play;
  const seats = seatBot(play, botNamed(dots, 'best'), boxTaker);
  const spent = [];
  while (!match.outcome) {
    budgets.clear();
    match.submit(seats.choose(match.state, match.toMove));
    spent.push([...budgets].reduce((sum, budget) => sum + budget.spent, 0));
  }
  expect([play.level.id, Math.max(...spent)]).toEqual(['10x10', BEST_NODES]);
  expect(match.outcome).toEqual({ kind: 'win', winner: 0 });
});

it('never rules out every best move in Dots, in any position that follows from 17 free lines', () => {
  const side = fc.integer({ min: 2, max: 7 });
  const property = fc.property(side, side, fc.integer(), (columns, rows, seed) => {
    const position = dots.board.open(withFreeLines({ columns, rows }, seed, 17));
    expect(everyValueOf(position).misled).toBe(0);
  });
  fc.assert(property, { seed: 3, numRuns: 150 });
});
