// What a release has promised. A line may be added to these records, by `npx vitest run -u test/cli/api`;
// one that changes or goes breaks somebody's program, unless it only takes more or gives more.

import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { apiRecord } from '../../scripts/api-record.ts';
import { gridwright, inRepository } from './cli.fixture.ts';

it('has the library that is on record', async () => {
  await expect(apiRecord()).toMatchFileSnapshot('../api/library.txt');
});

it('has the commands and flags that are on record', async () => {
  const [, list] = gridwright('--help').stdout.split('Commands:');
  const commands = list.match(/(?<=^ {2})(?!help|gridwright|npx)[a-z]+/gm);
  const usages = commands.map((command) => {
    const help = gridwright(command, '--help').stdout;
    return [/^Usage: (.*)/m.exec(help)[1], ...help.match(/^ {2}-\S+(?: \S+)*/gm)].join('\n');
  });
  await expect(`${usages.join('\n\n')}\n`).toMatchFileSnapshot('../api/command-line.txt');
});

it('has declarations that compile by themselves', () => {
  const { exports } = JSON.parse(readFileSync(inRepository('package.json'), 'utf8'));
  const files = Object.values(exports).flatMap(({ types }) => types ?? []);
  const options = ['--ignoreConfig', '--noEmit', '--strict', '--module', 'nodenext'];
  const { stdout, status } = spawnSync(
    process.execPath,
    ['node_modules/typescript/bin/tsc', ...options, ...files],
    { cwd: inRepository(''), encoding: 'utf8' },
  );
  expect([stdout, status]).toEqual(['', 0]);
});
