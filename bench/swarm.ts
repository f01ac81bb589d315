// One Towers tick with a swarm of enemies: its time, its garbage and its memory.
import assert from 'node:assert/strict';
import { GCProfiler, getHeapStatistics } from 'node:v8';
import { copy } from '../src/core/plain-data.ts';
import { Battle } from '../src/games/towers/rules/battle.ts';
import { HEADING_X, HEADING_Y } from '../src/grid/index.ts';
import { type Benchmark, compare, median, race, type Timer } from './harness.ts';
import { bytesInUse } from './memory.ts';
import { bytesOf, SIDE, type Swarm, swarmOf, TICKS, ticking } from './swarm-battle.ts';

const COUNT = 100_000;

/** The floor: as many points, each stepping along its tile's heading, and nothing else. */
function drifting({ level, start }: Swarm): Timer {
  const { headings } = Battle.of(level, start).field;
  const { count } = start.enemies;
  return () => {
    const [x, y] = [start.enemies.x.slice(), start.enemies.y.slice()];
    const began = performance.now();
    for (let tick = 0; tick < TICKS; tick++) {
      for (let point = 0; point < count; point++) {
        const heading = headings[(y[point] | 0) * SIDE + (x[point] | 0)];
        x[point] += HEADING_X[heading] * 0.016;
        y[point] += HEADING_Y[heading] * 0.016;
      }
    }
    const took = performance.now() - began;
    assert(x[0] !== start.enemies.x[0] || y[0] !== start.enemies.y[0], 'the points must move');
    return took / TICKS;
  };
}

/** Bytes a tick, while the enemies walk and the turrets follow them, but nothing is fired. */
function garbageOf({ rules, start }: Swarm): number {
  const state = copy(start);
  for (const tower of state.towers) tower.reload = 1_000_000;
  function madeIn(ticks: number): number {
    bytesInUse();
    const collections = new GCProfiler();
    collections.start();
    const before = getHeapStatistics().used_heap_size;
    for (let tick = 0; tick < ticks; tick++) rules.clock?.tick(state);
    const made = getHeapStatistics().used_heap_size - before;
    assert.equal(collections.stop().statistics.length, 0, 'a collection would hide garbage');
    return made;
  }
  rules.clock?.tick(state);
  // Asking makes some garbage of its own.
  const rounds = Array.from({ length: 7 }, () => Math.max(0, madeIn(TICKS) - madeIn(0)) / TICKS);
  return median(rounds);
}

export const run: Benchmark = async () => {
  const [large, small] = [await swarmOf(COUNT), await swarmOf(COUNT / 10)];
  const [ours, tenth, floor] = race([ticking(large), ticking(small), drifting(large)]);
  const leftOver = { ours: garbageOf(large), peer: 16, peerName: 'one small object', unit: 'B' };
  const budget = { peerName: 'the budget', unit: 'B' };
  return [
    compare('100,000 enemies', { ours, peer: floor, peerName: 'a bare loop over as many points' }),
    compare('ten times the enemies', { ours, peer: 10 * tenth, peerName: 'ten ticks with 10,000' }),
    // No garbage at all has no ratio that JSON could hold.
    { ...compare('garbage of a quiet tick', leftOver), ratio: 16 / Math.max(1, leftOver.ours) },
    compare('memory an enemy', { ours: bytesOf(large) / COUNT, peer: 200, ...budget }),
  ];
};
