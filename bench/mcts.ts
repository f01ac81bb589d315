// Playouts of tic-tac-toe from the empty board, through each side's generic tree search.
import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { ticTacToe } from '../src/games/tic-tac-toe/game.ts';
import { hasLine } from '../src/games/tic-tac-toe/rules/state.ts';
import { monteCarlo } from '../src/search/index.ts';
import { type Benchmark, compare, raceAsync } from './harness.ts';

// Outside production, boardgame.io checks every state that it makes.
process.env.NODE_ENV = 'production';
const require = createRequire(import.meta.url);
const { MCTSBot } = require('boardgame.io/ai');
const { InitializeGame, ProcessGameConfig } = require('boardgame.io/internal');

/** boardgame.io's default. */
const PLAYOUTS = 1000;
const CELLS = [0, 1, 2, 3, 4, 5, 6, 7, 8];

interface Marks {
  marks: number[];
}

/** Its state is two bit sets, as ours is. */
async function peerMove(marks: number[]): Promise<number> {
  const game = ProcessGameConfig({
    setup: () => ({ marks }),
    turn: { minMoves: 1, maxMoves: 1 },
    moves: {
      mark({ G, playerID }: { G: Marks; playerID: string }, cell: number) {
        G.marks[Number(playerID)] |= 1 << cell;
      },
    },
    endIf({ G }: { G: Marks }) {
      const winner = G.marks.findIndex(hasLine);
      if (winner >= 0) return { winner: String(winner) };
      return (G.marks[0] | G.marks[1]) === 0o777 ? { draw: true } : undefined;
    },
    disableUndo: true,
  });
  const enumerate = ({ marks: [x, o] }: Marks) =>
    CELLS.filter((cell) => !((x | o) & (1 << cell))).map((cell) => ({
      move: 'mark',
      args: [cell],
    }));
  const bot = new MCTSBot({ game, enumerate, seed: 1, iterations: PLAYOUTS, playoutDepth: 9 });
  const { action } = await bot.play(InitializeGame({ game, numPlayers: 2 }), '0');
  return action.payload.args[0];
}

async function ourMove([x, o]: number[]): Promise<number> {
  const position = ticTacToe.board.open({ marks: [x, o], toMove: 0 });
  return monteCarlo(position, { nodes: PLAYOUTS }).moves[0].move;
}

export const run: Benchmark = async () => {
  const sides = [ourMove, peerMove];
  // O has 3 and 4, so X must take 5.
  for (const move of sides) assert.equal(await move([0o401, 0o030]), 5);
  const times = await raceAsync(sides.map((move) => () => move([0, 0])));
  const [ours, peer] = times.map((milliseconds) => (milliseconds * 1000) / PLAYOUTS);
  const peerName = "boardgame.io's MCTSBot";
  return [compare('a playout', { ours, peer, peerName, unit: 'µs' })];
};
