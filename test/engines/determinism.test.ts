import { readdirSync } from 'node:fs';
import { beforeAll, describe, expect, it } from 'vitest';
import { SHELF } from '../../src/shelf/shelf.ts';
import { inRepository } from '../cli/cli.fixture.ts';
import { storedReplay } from '../replays.fixture.ts';
import { ENGINES, scriptFor } from './engines.fixture.ts';

const PATIENCE = 600_000;
const names = readdirSync(inRepository('test/replays'))
  .filter((file) => file.endsWith('.json'))
  .map((file) => file.slice(0, -'.json'.length))
  .sort();
const replays = Object.fromEntries(names.map((name) => [name, storedReplay(name)]));
/** The last replay of each game. */
const levels = Object.fromEntries(names.map((name) => [replays[name].game, replays[name]]));

it('has a stored replay of every game on the shelf', () => {
  expect(Object.keys(levels).sort()).toEqual(SHELF.map(({ id }) => id).sort());
});

const script = await scriptFor({ replays, levels, sensitive: replays['towers-1-open'] });
const reports = {};

async function reportOf(engine) {
  reports[engine] ??= JSON.parse(await ENGINES[engine](script));
  expect(reports[engine].failure).toBeUndefined();
  return reports[engine];
}

describe.each(Object.keys(ENGINES))('%s', (engine) => {
  let report;
  let inNode;
  beforeAll(async () => {
    inNode = await reportOf('Node');
    report = await reportOf(engine);
  }, PATIENCE);

  it('plays every stored replay hash for hash', () => {
    expect(report.hashes).toEqual(
      Object.fromEntries(names.map((name) => [name, replays[name].end.hash])),
    );
  });

  it('has every bot of every game play as in Node', () => {
    expect(report.bots).toEqual(inNode.bots);
    const idle = SHELF.filter(({ id }) => report.bots[id].every(({ commands }) => commands === 0));
    expect(idle).toEqual([]);
  });

  it('would notice square roots that differ in the last place', () => {
    expect(report.amiss).toMatch(/tick \d+/);
  });
});
