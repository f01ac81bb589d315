// One Towers tick with a swarm of enemies under fire from 1,000 towers, on 256 × 256 tiles.
import assert from 'node:assert/strict';
import { startPlay } from '../src/core/index.ts';
import { copy } from '../src/core/plain-data.ts';
import { towers } from '../src/games/towers/game.ts';
import { levelOn } from '../src/games/towers/rules/battle.fixture.ts';
import { Battle } from '../src/games/towers/rules/battle.ts';
import { HEADING_X, HEADING_Y } from '../src/grid/index.ts';
import { type Benchmark, compare, race, type Timer } from './harness.ts';

const SIDE = 256;
const TOWERS = 1000;
const TICKS = 60;

/** Lairs all over the left half, so that the swarm covers the map, and the castle at the right. */
function tileAt(x: number, y: number): string {
  if (x === SIDE - 1 && y === SIDE / 2) return 'C';
  return x < SIDE / 2 && x % 8 === 0 && y % 4 === 0 ? 'L' : '.';
}

async function swarmOf(count: number) {
  const side = Array.from({ length: SIDE }, (_, index) => index);
  const level = await levelOn(side.map((y) => side.map((x) => tileAt(x, y)).join('')).join('/'), {
    gold: 1_000_000,
    waves: [
      `orc ${count / 2} ${(10 / count).toFixed(6)}  wolf ${count / 2} ${(10 / count).toFixed(6)}`,
    ],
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

type Swarm = Awaited<ReturnType<typeof swarmOf>>;

function ticking({ rules, start }: Swarm): Timer {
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

export const run: Benchmark = async () => {
  const [large, small] = [await swarmOf(100_000), await swarmOf(10_000)];
  const [ours, tenth, floor] = race([ticking(large), ticking(small), drifting(large)]);
  return [
    compare('100,000 enemies', { ours, peer: floor, peerName: 'a bare loop over as many points' }),
    compare('ten times the enemies', { ours, peer: 10 * tenth, peerName: 'ten ticks with 10,000' }),
  ];
};
