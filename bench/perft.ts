// Counts the checkers positions nine moves deep, with the move generator that the game uses.
import assert from 'node:assert/strict';
import { type EnglishDraughtsEngine, EnglishDraughtsEngineFactory } from 'rapid-draughts/english';
import { checkers } from '../src/games/checkers/game.ts';
import { perft } from '../src/search/index.ts';
import { type Benchmark, compare, race, timed } from './harness.ts';

const DEPTH = 9;
const PUBLISHED = 3_963_680;

/** On its bare engine, which keeps no history. Like ours, it only counts the last moves. */
function peerPerft(engine: EnglishDraughtsEngine, depth: number): number {
  if (depth === 1) return engine.moves.length;
  let total = 0;
  for (const move of engine.moves) {
    const next = engine.clone();
    next.move(move);
    total += peerPerft(next, depth - 1);
  }
  return total;
}

export const run: Benchmark = async () => {
  const counts = [
    () => perft(checkers.board.open(checkers.board.start({})), DEPTH),
    () => peerPerft(EnglishDraughtsEngineFactory.setup(), DEPTH),
  ];
  const [ours, peer] = race(counts.map((count) => timed(() => assert.equal(count(), PUBLISHED))));
  return [compare(`depth ${DEPTH}`, { ours, peer, peerName: 'rapid-draughts' })];
};
