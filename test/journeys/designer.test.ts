import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import sirv from 'sirv';
import { expect, it, onTestFinished } from 'vitest';
import {
  button,
  clickTile,
  expectGold,
  pausedBattle,
  useShelf,
} from '../browser/browser.fixture.ts';
import { playersTurn } from '../browser/tactics.fixture.ts';
import { folderOf, gridwright, serve } from '../cli/cli.fixture.ts';

const visit = useShelf({ hasSound: true });

/** Makes a pack, edits it, checks it and builds it, and serves the site from a sub-path. */
async function publish(kind, edit = () => {}) {
  const desk = folderOf({});
  onTestFinished(desk.remove);
  const pack = desk.file('Mein Spiel');
  expect(gridwright('new', kind, pack).status).toBe(0);
  edit((name, from, to) =>
    desk.write(`Mein Spiel/${name}`, readFileSync(`${pack}/${name}`, 'utf8').replace(from, to)),
  );
  expect(gridwright('check', pack, '--json').json).toEqual({ ok: true, problems: [] });
  expect(gridwright('build', pack, '--out', desk.file('host/games/mine')).status).toBe(0);

  const missed = [];
  const host = sirv(desk.file('host'), {
    onNoMatch(request, response) {
      missed.push(request.url);
      response.writeHead(404).end();
    },
  });
  const server = createServer(host).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => {
    server.close();
    expect(missed).toEqual([]);
  });
  return { desk, pack, url: `http://127.0.0.1:${server.address().port}/games/mine/` };
}

it('makes, edits, balances and publishes a tower defence, and nothing else with it', async () => {
  const { desk, pack, url } = await publish('towers', (replace) => {
    replace('waves.txt', 'gold 140', 'gold 333');
    replace('pack.txt', 'title Mein Spiel', 'title </title>Mine');
  });
  const workshop = await serve(pack);
  onTestFinished(workshop.stop);
  const draft = await visit('#/towers/1', { url: workshop.url });
  await expectGold(draft, 333);
  desk.write(
    'Mein Spiel/waves.txt',
    readFileSync(`${pack}/waves.txt`, 'utf8').replace('333', '334'),
  );
  await expectGold(draft, 334);
  await draft.close();
  const { rows } = gridwright(
    'balance',
    pack,
    '--runs',
    '2',
    '--mode',
    'road',
    '--bot',
    'plain',
    '--bot',
    'idle',
    '--json',
  ).json;
  expect(rows.map(({ wins }) => wins)).toEqual([2, 0]);

  const page = await visit('', { url });
  await page.getByRole('navigation').getByRole('button', { name: 'Play' }).click();
  await button(page, /Level 1\s*, Road/).click();
  await pausedBattle(page);
  await expectGold(page, 333);
  await clickTile(page, 6, 5);
  await button(page, /^Archer/).click();
  await page.keyboard.press('n');
  await page.keyboard.press('p');
  await page.getByText('Wave 1/5').waitFor();
  await page.goto(`${url}#/checkers`);
  await page.getByRole('heading', { name: '</title>Mine' }).waitFor();
  expect(await button(page, /Shelf|Tuning/).count()).toBe(0);

  await page.goto(pathToFileURL(desk.file('host/games/mine/index.html')).href);
  await page.getByText('will not run this game from a file').waitFor();

  const site = (name) => readFileSync(desk.file(`host/games/mine/${name}`), 'utf8');
  expect(site('index.html')).toContain('<title>&#60;/title&#62;Mine</title>');
  expect(site('font-licences.txt')).toContain('SIL OPEN FONT LICENSE');
  expect(site('licences.md')).toContain('pixi.js');
  expect(
    readdirSync(desk.file('host/games/mine'), { recursive: true }).filter((name) =>
      /tactics|checkers|\/ink|worker-|workshop|errand/.test(name),
    ),
  ).toEqual([]);
});

it('publishes a pack for Encore', async () => {
  const page = await visit('#/encore/stage', { url: (await publish('encore')).url });
  await pausedBattle(page);
  await button(page, /^Bass stack, 40 gold/).waitFor();
});

it('publishes a pack for Tactics, with its thinking enemy', async () => {
  const page = await visit('#/tactics/1', { url: (await publish('tactics')).url });
  await playersTurn(page);
  await page.keyboard.press('e');
  await page
    .getByText(/Round 2/)
    .first()
    .waitFor({ state: 'attached' });
});

it('overwrites nothing, and zips a site with its page at the root', () => {
  const desk = folderOf({ 'mine/notes.txt': 'keep', 'old.zip': 'keep' });
  onTestFinished(desk.remove);
  const pack = desk.file('pack');
  gridwright('new', 'towers', pack);
  const statuses = [
    ['new', 'towers', desk.file('mine')],
    ['new', 'towers', desk.file('old.zip')],
    ['build', pack, '--out', desk.file('mine')],
    ['build', pack, '--out', desk.file('old.zip')],
    ['build', pack, '--out', `${pack}/site`],
    ['new', 'chess', desk.file('other')],
    ['build', 'dots', '--out', desk.file('new.zip')],
  ].map((args) => gridwright(...args).status);
  expect(statuses).toEqual([1, 1, 1, 1, 1, 2, 0]);
  expect([readdirSync(desk.file('mine')), readFileSync(desk.file('old.zip'), 'utf8')]).toEqual([
    ['notes.txt'],
    'keep',
  ]);
  const zipped = Object.keys(unzipSync(readFileSync(desk.file('new.zip'))));
  expect(zipped).toEqual(
    expect.arrayContaining([
      'index.html',
      'packs/dots.zip',
      expect.stringMatching(/coach\.worker/),
    ]),
  );
});
