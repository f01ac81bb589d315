import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { parseTar } from 'nanotar';
import { expect, it, onTestFinished } from 'vitest';
import { folderOf, gridwright, inRepository } from './cli.fixture.ts';

function made(...options) {
  const desk = folderOf({});
  onTestFinished(desk.remove);
  const path = desk.file('Große Spiele');
  expect(gridwright('new', 'game', path, ...options).status).toBe(0);
  function install() {
    mkdirSync(`${path}/node_modules`);
    symlinkSync(inRepository(''), `${path}/node_modules/gridwright`, 'junction');
  }
  return { desk, path, install };
}

it.each([
  ['action', 'lost'],
  ['grid', 'won'],
])('runs, replays and balances a project from the template %s', (template, outcome) => {
  const { desk, path, install } = made('--template', template);
  install();
  const result = gridwright('run', path, '--record', desk.file('run.json'), '--json').json;
  expect(result).toMatchObject({ game: expect.stringMatching(/^groe-spiele-\w{6}$/), outcome });
  expect(gridwright('replay', desk.file('run.json'), '--game', path, '--json').json).toEqual(
    result,
  );
  const [row] = gridwright('balance', path, '--runs', '2', '--level', result.level, '--json').json
    .rows;
  expect(row).toMatchObject({ runs: 2, wins: outcome === 'won' ? 2 : 0 });
});

it("names the line of a project's rules that has made the engine throw", () => {
  const { path, install } = made();
  install();
  const rules = readFileSync(`${path}/src/rules.ts`, 'utf8').replace('input.move', 'input.jump');
  writeFileSync(`${path}/src/rules.ts`, rules);
  const line = rules.split('\n').findIndex((one) => one.includes('input.jump')) + 1;
  const { status, stderr } = gridwright('run', path, '--bot', 'idle');
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(`^[^\n]*rules.ts:${line}: "jump" is not a control[^\n]*\n$`),
  ]);
});

it('reports a game for a score by its mean, with nothing of wins or kinds', () => {
  const desk = folderOf({});
  onTestFinished(desk.remove);
  const scores = ['1', '2'].map(
    (seed) => gridwright('run', 'rain', '--seed', seed, '--json').json.summary.score,
  );
  const { stdout } = gridwright(
    'balance',
    'rain',
    '--runs',
    '2',
    '--bot',
    'plain',
    '--html',
    desk.file('rain.html'),
  );
  expect(stdout).toMatch(/^level +mode +bot +mean score\n/);
  expect(stdout).toContain(
    `${((scores[0] + scores[1]) / 2).toFixed(1)} (${Math.min(...scores)} to ${Math.max(...scores)})`,
  );
  expect(readFileSync(desk.file('rain.html'), 'utf8').match(/(?<=<h[23]>)[^<]+/g)).toEqual([
    'Level 1, normal',
    'Scores of the runs that were lost',
  ]);
});

it('depends on a whole copy of the Gridwright that made it', () => {
  const { path } = made();
  const { dependencies } = JSON.parse(readFileSync(`${path}/package.json`, 'utf8'));
  const files = parseTar(
    gunzipSync(readFileSync(`${path}/${dependencies.gridwright.replace('file:', '')}`)),
  );
  for (const { name, data = [] } of files.slice(1)) {
    expect(Buffer.from(data).equals(readFileSync(inRepository(name.replace('package/', ''))))).toBe(
      true,
    );
  }
  expect(files.map(({ name }) => name)).toContain('package/dist/arcade-ui/index.js');
  expect(JSON.parse(files[0].text)).not.toHaveProperty('scripts');
});

it('says what a project lacks', () => {
  const { path, install } = made();
  const faultOf = (...args) => gridwright(...args, '--json').json.problems[0].message;
  expect(faultOf('run', path)).toContain('run "npm install"');
  expect(faultOf('check', path)).toContain('this is a project');
  install();
  writeFileSync(`${path}/src/rules.ts`, 'export const rules = 1;');
  expect(faultOf('list', path)).toContain('has to export a `game`');
  expect(gridwright('new', 'towers', `${path}/x`, '--template', 'grid').status).toBe(2);
});
