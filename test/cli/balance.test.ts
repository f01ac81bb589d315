import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { afterAll, expect, it, onTestFinished } from 'vitest';
import { folderOf, gridwright, smallPack, smallTacticsPack } from './cli.fixture.ts';

const wavesWith = (name, orcs) =>
  `level ${name}\n map map1\n gold 80\n lives 5\n wave orc 1 1\n wave orc ${orcs} 0.5\n`;
const pack = folderOf(smallPack({ 'waves.txt': wavesWith('+1<b>', 2) }));
const out = folderOf({});
afterAll(() => [pack, out].map(({ remove }) => remove()));

const BOTS = ['--bot', 'plain', '--bot', 'careless', '--bot', 'idle'];
const balance = (...args) => gridwright('balance', pack.path, '--runs', '7', ...BOTS, ...args);
const whole = balance('--jobs', '1', '--json');

function saved(name, text) {
  out.write(name, text);
  return out.file(name);
}

function another(files) {
  const other = folderOf(files);
  onTestFinished(other.remove);
  return other.path;
}

it('counts what single runs give', () => {
  const [plain, , idle] = whole.json.rows;
  const summaries = [1, 2, 3, 4, 5, 6, 7].map(
    (seed) => gridwright('run', pack.path, '--seed', `${seed}`, '--json').json,
  );
  const total = (of) => summaries.reduce((sum, result) => sum + of(result), 0);
  expect(plain).toMatchObject({
    level: '+1<b>',
    mode: 'open',
    bot: 'plain',
    runs: 7,
    wins: total(({ outcome }) => Number(outcome === 'won')),
  });
  expect(plain.margin).toBeCloseTo(total(({ summary }) => summary.lives) / 7, 3);
  const kills = total(({ summary }) => summary.kills);
  expect(plain.efforts.reduce((sum, effort) => sum + effort.kills, 0)).toBe(kills);
  expect(plain.deaths.reduce((sum, [, times]) => sum + times, 0)).toBe(kills);
  // Three orcs get through, of five lives.
  expect(idle).toMatchObject({ wins: 7, margin: 2, goesWrongAt: null, efforts: [] });
});

it('gives the same bytes on any number of threads, and from merged shards in any order', () => {
  expect(balance('--jobs', '3', '--json').stdout).toBe(whole.stdout);
  const shards = [2, 3, 1].map((index) =>
    saved(`${index}.json`, balance('--shard', `${index}/3`, '--json').stdout),
  );
  expect(gridwright('balance', pack.path, '--json', '--merge', ...shards).stdout).toBe(
    whole.stdout,
  );

  const faultOf = (...files) => gridwright('balance', pack.path, '--merge', ...files);
  const stranger = saved('other.json', balance('--shard', '1/3', '--runs', '1', '--json').stdout);
  for (const [files, fault] of [
    [shards.slice(1), 'shard 2/3 is not among the files'],
    [[...shards, shards[0]], 'this is shard 2/3, as'],
    [[shards[0], shards[1], stranger], 'another pack, or other options'],
    [[saved('junk.json', '{"format": "gridwright-balance", "version": 1}')], 'damaged'],
  ]) {
    expect(faultOf(...files)).toMatchObject({ status: 1, stderr: expect.stringContaining(fault) });
  }
});

it('exits 1 when a change moves a figure beyond noise, and says where it goes wrong', () => {
  const baseline = ['--baseline', saved('baseline.json', whole.stdout)];
  expect(balance(...baseline)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Nothing has changed in 3 rows.'),
  });

  const harder = another(smallPack({ 'waves.txt': wavesWith('+1<b>', 9) }));
  const against = (runs) =>
    gridwright('balance', harder, '--bot', 'idle', '--runs', runs, ...baseline, '--json');
  const { status, json } = against('7');
  expect([status, json.rows[0].goesWrongAt, json.baseline.changes[0]]).toEqual([
    1,
    2,
    {
      level: '+1<b>',
      mode: 'open',
      bot: 'idle',
      figure: 'winRate',
      from: 1,
      to: 0,
      isBeyondNoise: true,
    },
  ]);
  expect(against('1').status).toBe(0);
});

it('writes a page and a table in which a pack’s words are only text, and over no other file', () => {
  const [html, csv] = [out.file('report.html'), out.file('report.csv')];
  const write = () =>
    gridwright(
      'balance',
      pack.path,
      '--html',
      html,
      '--csv',
      csv,
      '--merge',
      saved('whole.json', whole.stdout),
    );
  expect([write().status, write().status]).toEqual([0, 0]);
  const page = readFileSync(html, 'utf8');
  expect(page).toContain('Level +1&#60;b&#62;, open');
  expect(page).toContain('<circle');
  expect(page).not.toMatch(/<b>|<script|src=|href=/);
  const { data } = Papa.parse(readFileSync(csv, 'utf8'), { header: true, skipEmptyLines: true });
  expect(data[2]).toMatchObject({ level: "'+1<b>", bot: 'idle', wins: '7', margin: '2' });

  const before = readFileSync(pack.file('units.txt'));
  expect(balance('--csv', pack.file('units.txt')).status).toBe(2);
  expect(readFileSync(pack.file('units.txt'))).toEqual(before);
});

it('weighs an endless level by its rounds, and names a tower that no bot builds', () => {
  const endless = (lives) =>
    another(
      smallPack({
        'towers.txt': 'tower dear\n shot bolt\n cost 999\n range 3\n reload 1',
        'waves.txt': `level 1\n gold 0\n lives ${lives}\n rounds yes\n endless yes\n wave orc 1 1`,
      }),
    );
  const play = (lives, ...args) =>
    gridwright('balance', endless(lives), '--bot', 'idle', '--runs', '5', ...args);
  const { status, stdout } = play(4, '--baseline', saved('endless.json', play(2, '--json').stdout));
  expect(status).toBe(1);
  expect(stdout).toMatch(/idle +0\/5 +0% to 43% +round 4\n/);
  expect(stdout).toMatch(/dear +unused\n/);
  expect(stdout).toMatch(/idle +lost in round +2.0 +4.0 +moved\n/);
});

it('keeps markup and formulas out of reports, wherever a pack puts them', () => {
  const [name, title] = ['+1;=2<i>', '</h2><i>title'];
  const path = another(
    smallPack({
      'pack.txt': `pack mine\n title ${title}`,
      'towers.txt': [name, '__proto__']
        .map((tower) => `tower ${tower}\n shot bolt\n cost 9\n damage 9\n range 9\n reload 1\n`)
        .join(''),
      'waves.txt': `level @${name}\n map map1\n title ${title}\n gold 99\n lives 5\n wave orc 1 1`,
    }),
  );
  const [html, csv] = [out.file('words.html'), out.file('words.csv')];
  expect(gridwright('balance', path, '--runs', '3', '--html', html, '--csv', csv).status).toBe(0);
  const [page, table] = [html, csv].map((file) => readFileSync(file, 'utf8'));
  expect(page).toContain('<th>+1;=2&#60;i&#62;</th>');
  expect(page).not.toContain('<i>');
  expect(table).toMatch(/cost of \+1;'=2<i>.*cost of __proto__/);
  expect(table.split(/[,;\n]/).filter((cell) => /^"?[=+@-]/.test(cell))).toEqual([]);
});

it('weighs units in Tactics, and only counts wins in a board game', () => {
  const { json } = gridwright(
    'balance',
    another(smallTacticsPack()),
    '--runs',
    '2',
    '--mode',
    'normal',
    '--bot',
    'smart',
    '--json',
  );
  const [{ efforts, runs }] = json.rows;
  expect([runs, efforts[0].cost, efforts[0].damage > 0]).toEqual([2, efforts[0].count, true]);
  const board = gridwright('balance', 'tic-tac-toe', '--bot', 'best', '--runs', '3', '--json');
  expect(board.json.rows).toMatchObject([{ runs: 3, wins: 0, draws: 3, margin: null }]);
});

it.each([
  ['--shard', '4/3'],
  ['--shard', '0/3'],
  ['--runs', '0'],
  ['--bot', 'clever'],
  ['--mode', 'road'],
])('takes %s %s for wrong usage', (...args) => {
  expect(balance(...args).status).toBe(2);
});

it('refuses to merge what was played with another pack', () => {
  const other = another(smallPack());
  const { status, stderr } = gridwright(
    'balance',
    other,
    '--merge',
    saved('all.json', whole.stdout),
  );
  expect([status, stderr]).toEqual([1, expect.stringContaining('played with other figures')]);
});

it('refuses files that it could not write before it plays', () => {
  const lost = balance('--runs', '1000000', '--json', '--html', out.file('no/such.html'));
  expect(lost.json).toMatchObject({ ok: false, problems: [{ file: out.file('no/such.html') }] });
  expect(balance('--html', out.file('both'), '--csv', out.file('both')).status).toBe(2);
});

it('plays a bonus level only when it is named', () => {
  const path = another(
    smallPack({ 'waves.txt': `${wavesWith('extra', 2)} bonus yes\n${wavesWith('1', 2)}` }),
  );
  const levelsOf = (...args) =>
    gridwright('balance', path, '--runs', '1', '--bot', 'idle', '--json', ...args).json.rows.map(
      ({ level }) => level,
    );
  expect([levelsOf(), levelsOf('--level', 'extra')]).toEqual([['1'], ['extra']]);
});
