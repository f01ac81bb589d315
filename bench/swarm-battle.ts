// A swarm of enemies under fire from 1,000 towers, on 256 × 256 tiles.
import assert from 'node:assert/strict';
import { startPlay } from '../src/core/index.ts';
import { copy } from '../src/core/plain-data.ts';
import { towers } from '../src/games/towers/game.ts';
import { levelOn } from '../src/games/towers/rules/battle.fixture.ts';
import { Battle } from '../src/games/towers/rules/battle.ts';
import type { Timer } from './harness.ts';
import { withBytes } from './memory.ts';

export const SIDE = 256;
const TOWERS = 1000;
export const TICKS = 60;

/** Lairs all over the left half, so that the swarm covers the map, and the castle at the right. */
function tileAt(x: number, y: number): string {
  if (x === SIDE - 1 && y === SIDE / 2) return 'C';
  return x < SIDE / 2 && x % 8 === 0 && y % 4 === 0 ? 'L' : '.';
}

export async function swarmOf(count: number) {
  const side = Array.from({ length: SIDE }, (_, index) => index);
  const interval = (10 / count).toFixed(6);
  const level = await levelOn(side.map((y) => side.map((x) => tileAt(x, y)).join('')).join('/'), {
    gold: 1_000_000,
    waves: [`orc ${count / 2} ${interval}  wolf ${count / 2} ${interval}`],
  });
  const { match } = startPlay(towers, level);
  match.submit({ type: 'call-wave' });
  match.advance(700);
  assert.equal(match.state.enemies.count, count);

  // The towers come last, so that the whole swarm is alive when the measuring starts.
  const { x, y } = match.state.enemies;
  const trodden = new Set(
    Array.from({ length: count }, (_, at) => (y[at] | 0) * SIDE + (x[at] | 0)),
  );
  const kinds = ['archer', 'archer', 'cannon', 'archer', 'frost'];
  for (let site = 0; match.state.towers.length < TOWERS; site++) {
    const at = [3 + (site % 30) * 5, 2 + ((Math.floor(site / 30) * 5) % (SIDE - 3))] as const;
    const tower = kinds[site % kinds.length];
    // Lone towers close no way, and asking so of the whole map each time would take minutes.
    if (tileAt(...at) === '.' && !trodden.has(at[1] * SIDE + at[0])) {
      match.rules.apply(match.state, 0, { type: 'build', at, tower });
    }
  }
  return { level: level.data, rules: match.rules, start: match.state };
}

export type Swarm = Awaited<ReturnType<typeof swarmOf>>;

export function ticking({ rules, start }: Swarm): Timer {
  return () => {
    const state = copy(start);
    // The first tick of a restored state works out all that is not saved.
    rules.clock?.tick(state);
    const began = performance.now();
    for (let tick = 0; tick < TICKS; tick++) rules.clock?.tick(state);
    const took = performance.now() - began;
    assert(
      state.kills > 0 && state.enemies.count > 0.9 * start.enemies.count,
      'some must die, and most live',
    );
    return took / TICKS;
  };
}

/** The state, and all that a tick keeps beside it. */
export function bytesOf({ level, rules, start }: Swarm): number {
  return withBytes(() => {
    const state = copy(start);
    rules.clock?.tick(state);
    return Battle.of(level, state);
  }).bytes;
}
