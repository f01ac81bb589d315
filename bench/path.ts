// The mean time for a path, over 12 scenarios of each Moving AI map, evenly spread by length.
import assert from 'node:assert/strict';
import { Grid } from '../src/grid/index.ts';
import { walkedLength } from '../src/grid/reference.fixture.ts';
import {
  type MovingAiMap,
  readMovingAiMaps,
  type Scenario,
  TOLERANCE,
} from '../test/conformance/moving-ai.ts';
import {
  type Benchmark,
  compare,
  geometricMeans,
  type Row,
  race,
  type Timer,
  timed,
} from './harness.ts';
import { type Finder, gridwright, ngraphPeer, pathfindingPeer } from './path-finders.ts';

const SAMPLE_SIZE = 12;

export const run: Benchmark = async (dataDir) => {
  const maps = await readMovingAiMaps(dataDir);
  const searches = maps.flatMap(measureSearches);
  return [...searches, ...geometricMeans(searches), ...maps.map(measurePreparation)];
};

function measureSearches(map: MovingAiMap): Row[] {
  const sample = evenSample(map.scenarios);
  const peers = [
    pathfindingPeer(map, 'jump point search'),
    pathfindingPeer(map, 'A*'),
    ngraphPeer(map),
  ];
  const finders: Finder[] = [gridwright(map), ...peers];
  for (const finder of finders) checkAnswers(finder, map, sample);

  const [ours, ...theirs] = race(finders.map((finder) => searchTimer(finder, sample)));
  return peers.map(({ name }, index) =>
    compare(map.name, { ours, peer: theirs[index], peerName: name }),
  );
}

/** From nothing to a first, trivial path, which is when Gridwright builds its lanes. */
function measurePreparation(map: MovingAiMap): Row {
  const { start } = map.scenarios[0];
  const [ours, peer] = race([
    timed(() => gridwright(map).search(start, start)),
    timed(() => pathfindingPeer(map, 'jump point search').search(start, start)),
  ]);
  return compare(`${map.name}, preparation`, { ours, peer, peerName: "pathfinding's grid" });
}

/** The middle scenario of each of `SAMPLE_SIZE` equal shares, from shortest to longest. */
function evenSample(scenarios: readonly Scenario[]): Scenario[] {
  const byLength = scenarios.toSorted((a, b) => a.shortest - b.shortest);
  const share = byLength.length / SAMPLE_SIZE;
  return Array.from({ length: SAMPLE_SIZE }, (_, n) => byLength[Math.floor((n + 0.5) * share)]);
}

function searchTimer(finder: Finder, sample: readonly Scenario[]): Timer {
  const timers = sample.map(({ start, goal }) => timed(() => finder.search(start, goal)));
  return () => {
    let total = 0;
    for (const timer of timers) {
      finder.reset?.();
      total += timer();
    }
    return total / timers.length;
  };
}

function checkAnswers(finder: Finder, map: MovingAiMap, sample: readonly Scenario[]): void {
  const grid = Grid.from(map.width, map.height, map.isOpen);
  for (const { start, goal, shortest } of sample) {
    finder.reset?.();
    const length = walkedLength(grid, finder.cells(finder.search(start, goal)), start, goal);
    assert(
      Math.abs(length - shortest) <= TOLERANCE,
      `${finder.name} on ${map.name}: the length is ${length}, not ${shortest}`,
    );
  }
}
