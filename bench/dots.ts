// Solves empty boards of Dots and Boxes, and holds each value to the published one.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { dots } from '../src/games/dots/game.ts';
import { Lattice } from '../src/games/dots/rules/lattice.ts';
import type { Size } from '../src/games/dots/rules/size.ts';
import { alphaBeta } from '../src/search/index.ts';
import { type Benchmark, compare, race, timed } from './harness.ts';
import { MIB } from './memory.ts';

const SIZE = { columns: 3, rows: 3 };

function solve(size: Size, memory?: number): number {
  const { value, isExact } = alphaBeta(dots.board.open(dots.board.start(size)), { memory });
  assert(isExact);
  return value;
}

/** The plain way: the value of every set of lines, from the full board backwards. */
function solveByTable(size: Size): number {
  const { lines, boxes, boxesOf, sidesOf } = Lattice.of(size);
  // No set of lines has the ground's bit, so it is never completed.
  const sides = new Int32Array(boxes + 1).fill(1 << lines.length, boxes);
  sidesOf.forEach((line, at) => {
    sides[at >> 2] |= 1 << line;
  });
  const all = (1 << lines.length) - 1;
  const values = new Int8Array(all + 1);
  for (let drawn = all - 1; drawn >= 0; drawn--) {
    let best = -boxes;
    for (let free = all & ~drawn; free !== 0; free &= free - 1) {
      const line = 31 - Math.clz32(free & -free);
      const next = drawn | (1 << line);
      const taken =
        Number((sides[boxesOf[2 * line]] & ~next) === 0) +
        Number((sides[boxesOf[2 * line + 1]] & ~next) === 0);
      best = Math.max(best, taken > 0 ? taken + values[next] : -values[next]);
    }
    values[drawn] = best;
  }
  return values[0];
}

function publishedFor(size: Size, dataDir: string): number {
  const facts = JSON.parse(readFileSync(join(dataDir, 'known-values', 'facts.json'), 'utf8'));
  return facts.dotsAndBoxes.published.find(
    ({ columns, rows }: Size) => columns === size.columns && rows === size.rows,
  ).margin;
}

export const run: Benchmark = async (dataDir) => {
  const margin = publishedFor(SIZE, dataDir);
  const [ours, peer] = race(
    [solve, solveByTable].map((way) => timed(() => assert.equal(way(SIZE), margin))),
  );
  return [compare(`3 × 3 is ${margin}`, { ours, peer, peerName: 'a table of every position' })];
};

/** One run, which takes minutes, against a budget of time and memory. */
export function once(size: Size): Benchmark {
  return async (dataDir) => {
    const margin = publishedFor(size, dataDir);
    const time = timed(() => assert.equal(solve(size, 3072 * MIB), margin))();
    const name = `${size.columns} × ${size.rows} is ${margin}`;
    const peerName = 'the budget';
    const peak = process.resourceUsage().maxRSS / 1024;
    return [
      compare(name, { ours: time / 60_000, peer: 20, peerName, unit: 'min' }),
      compare(name, { ours: peak, peer: 4096, peerName, unit: 'MiB' }),
    ];
  };
}
