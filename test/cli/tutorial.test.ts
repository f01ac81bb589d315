import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { afterAll, expect, it } from 'vitest';
import { folderOf, gridwright, inRepository } from './cli.fixture.ts';

const read = (path) => readFileSync(inRepository(path), 'utf8');

/** The project's files after each section that has code. */
const steps = [];
for (const section of read('docs/tutorial.md').split(/^## /m)) {
  const blocks = [...section.matchAll(/```ts\n\/\/ (\S+)\n(.*?)```/gs)].map(([, path, code]) => [
    path,
    code,
  ]);
  if (blocks.length > 0) steps.push({ ...steps.at(-1), ...Object.fromEntries(blocks) });
}

const desk = folderOf({});
afterAll(desk.remove);
gridwright('new', 'game', desk.path);
mkdirSync(desk.file('node_modules'));
for (const [name, path] of Object.entries({
  gridwright: '',
  vite: 'node_modules/vite',
  vitest: 'node_modules/vitest',
})) {
  symlinkSync(inRepository(path), desk.file(`node_modules/${name}`), 'junction');
}

it('ends with the shipped game, and has no code that is left out here', () => {
  expect(steps.at(-1)).toEqual({
    'src/rules.ts': read('examples/rain/rules.ts'),
    'src/view.ts': read('examples/rain/view.ts'),
  });
  expect(read('docs/tutorial.md').match(/```ts\n(?!\/\/ src)/)).toBeNull();
});

it.each(steps.map((files, at) => [at + 1, files]))(
  'compiles and runs step %i',
  (_number, files) => {
    for (const [path, code] of Object.entries(files)) desk.write(path, code);
    const tsc = inRepository('node_modules/typescript/bin/tsc');
    const { stdout, status } = spawnSync(process.execPath, [tsc], {
      cwd: desk.path,
      encoding: 'utf8',
    });
    expect([stdout, status]).toEqual(['', 0]);
    expect(gridwright('run', desk.path, '--ticks', '600', '--json').json).toMatchObject({
      outcome: 'open',
      ticks: 600,
    });
  },
);
