import { describe, expect, it } from 'vitest';
import { expectSound } from './fuzz/expect-sound.ts';
import { fuzz } from './fuzz/fuzz.ts';
import { inputsOf } from './fuzz/inputs.ts';
import { TARGETS } from './fuzz/targets/index.ts';

it('each reader gives a result or a proper message for 100 changed files', async () => {
  const names = Object.keys(TARGETS);
  const reports = await fuzz(names, { count: 100 });
  for (const report of reports) expectSound(report, 100);
  expect(reports.map(({ name }) => name)).toEqual(names);
});

it('an input depends only on its seed and its number', () => {
  const at = (seed, index) => inputsOf(TARGETS.sheets(), seed)(index).bytes;
  expect(at(1, 7)).toEqual(at(1, 7));
  expect(at(1, 7)).not.toEqual(at(2, 7));
  expect(at(1, 7)).not.toEqual(at(1, 8));
});

describe.concurrent('the harness catches', () => {
  const module = new URL('fuzz/planted.ts', import.meta.url).href;
  const faultsOf = async (names, limits) =>
    (await fuzz(names, { module, count: 5, seed: 3, ...limits })).map(({ faults }) => faults[0]);
  const told = (name, fault) =>
    expect.stringMatching(
      RegExp(`^${name}, seed 3, input (\\d), from a.txt: ${fault}.*main.ts ${name} 1 3 \\1$`, 's'),
    );

  it('an exception, also one passed on as a message, and a buffer that is never used', async () => {
    expect(await faultsOf(['throws', 'blames', 'mumbles', 'reserves', 'waits'])).toEqual([
      told('throws', 'TypeError: Cannot read'),
      told('blames', 'a message that is not for a person'),
      told('mumbles', 'a message with no proper place'),
      told('reserves', 'memory: \\d+ MiB of buffers'),
      told('waits', 'a hang'),
    ]);
  });

  it.each([
    ['spins', { mostSeconds: 0.2 }, 'a hang'],
    ['hoardsObjects', { mostHeapMiB: 64 }, 'memory: the heap is full'],
    ['hoardsBuffers', { mostResidentMiB: 400 }, 'memory: the process has over 400 MiB'],
  ])('a reader that %s', async (name, limits, fault) => {
    expect(await faultsOf([name], limits)).toEqual([told(name, fault)]);
  });
});
