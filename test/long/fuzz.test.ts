import { expect, it } from 'vitest';
import { expectSound } from '../fuzz/expect-sound.ts';
import { fuzz } from '../fuzz/fuzz.ts';
import { HUGE_FILES } from '../fuzz/huge-files.ts';
import { runScript } from '../fuzz/run-script.ts';
import { TARGETS } from '../fuzz/targets/index.ts';

const COUNT = 100_000;

it.concurrent.each(Object.keys(TARGETS))(
  '%s gives a result or a proper message for 100,000 changed files',
  async (name) => expectSound((await fuzz([name], { count: COUNT }))[0], COUNT),
);

it.each(Object.keys(HUGE_FILES))('60 MiB as %s stay within the limit of memory', async (name) => {
  const { error, stdout } = await runScript(new URL('../fuzz/huge.ts', import.meta.url), name);
  expect(error).toBeNull();
  const { fault, peakMiB } = JSON.parse(stdout);
  expect(fault).toBeUndefined();
  // Of the whole process, which also holds the file, the code and its compiler.
  expect(peakMiB).toBeLessThan(700);
});
