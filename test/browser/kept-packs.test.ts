import { readFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { expect, it, onTestFinished } from 'vitest';
import { writeReplayLink } from '../../src/formats/index.ts';
import { folderOf, gridwright, smallPack } from '../cli/cli.fixture.ts';
import {
  accessCheckOf,
  button,
  clickTile,
  expectGold,
  pausedBattle,
  record,
  useShelf,
} from './browser.fixture.ts';

const visit = useShelf();

const withGold = (gold, more) =>
  smallPack({ 'waves.txt': `level 1\n gold ${gold}\n lives 5\n wave orc 1 1\n`, ...more });
const inFolder = (name, files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${name}/${path}`, text]));
const zipOf = (files) =>
  zipSync(
    Object.fromEntries(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)])),
  );

function deskOf(files) {
  const desk = folderOf(files);
  onTestFinished(desk.remove);
  return desk;
}

/** Drags files from the disk on to the page, as a file manager does. */
async function drop(page, ...files) {
  await page.locator('.shelf-page').waitFor();
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await session.send('Input.dispatchDragEvent', { type, x: 200, y: 60, data });
  }
}

const keptTitles = (page) => page.locator('.of-kept h2').allTextContents();

it('keeps a dropped folder, with saves of its own, until it is removed', async () => {
  const icon =
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path d="M0 0H1V1Z"/></svg>';
  const manifest = 'pack __proto__\n title <i>Moat</i>\n about Wet & cold.\n';
  const desk = deskOf(
    inFolder(
      'Mein Spiel',
      withGold(300, { 'pack.txt': manifest, 'art/icon.svg': icon, '.git/a.txt': '' }),
    ),
  );
  const page = await visit('');
  await drop(page, desk.file('Mein Spiel'));
  await expect.poll(() => keptTitles(page)).toEqual(['<i>Moat</i>']);
  await page.reload();
  await page.getByText('Wet & cold.').waitFor();

  await page.goto(`${page.url().split('#')[0]}#/~__proto__/1`);
  await pausedBattle(page);
  expect(await page.getAttribute('link[rel=icon]', 'href')).toMatch(/^data:image\/svg/);
  await clickTile(page, 3, 0);
  await button(page, /^Archer/).click();
  await expectGold(page, 260);
  await page.goBack();
  await button(page, 'Continue <i>Moat</i>').waitFor();
  expect(await button(page, /^Continue/).count()).toBe(1);
  const { files } = await record(page, ['kept-files', '__proto__']);
  expect(files.map(([path]) => path)).not.toContain('.git/a.txt');

  await button(page, 'Remove <i>Moat</i>').click();
  const remove = page.getByRole('dialog').getByRole('button', { name: 'Remove' });
  await (await accessCheckOf(page))('remove', remove);
  await remove.click();
  await expect.poll(() => keptTitles(page)).toEqual([]);
  expect(await record(page, ['kept-files', '__proto__'])).toBeNull();
  await drop(page, desk.file('Mein Spiel'));
  await button(page, 'Continue <i>Moat</i>').click();
  await expectGold(page, 260);
});

it('takes a zip, asks before it replaces, and refuses a faulty pack in the words of check', async () => {
  const faulty = withGold('lots');
  const desk = deskOf({
    'moat (1).zip': zipOf({ ...inFolder('moat', withGold(301)), '__MACOSX/moat/._a.txt': '' }),
    'Moat.ZIP': zipOf(withGold(302)),
    'photo.zip': 'not a zip',
    ...inFolder('moat', faulty),
  });
  const page = await visit('');
  const check = await accessCheckOf(page);
  const choose = async (name, file) => {
    await button(page, 'Add a pack').click();
    await check('add', button(page, name));
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      button(page, name).click(),
    ]);
    await chooser.setFiles(desk.file(file));
  };
  const problems = () => page.locator('.problems li').allTextContents();

  await choose('Choose a zip', 'moat (1).zip');
  await expect.poll(() => keptTitles(page)).toEqual(['moat']);
  await check('shelf', page.locator('.of-kept'));
  await choose('Choose a folder', 'moat');
  await expect
    .poll(problems)
    .toEqual(gridwright('check', desk.file('moat')).stderr.trim().split('\n'));
  await drop(page, desk.file('photo.zip'));
  await expect.poll(problems).toEqual(['photo.zip: this is not a zip, or not a whole one']);
  await check('refused', page.locator('.problems'));

  await drop(page, desk.file('Moat.ZIP'));
  await check('replace', button(page, 'Replace'));
  await button(page, 'Replace').click();
  await expect.poll(() => keptTitles(page)).toEqual(['Moat']);
  await page.goto(`${page.url().split('#')[0]}#/~moat/1`);
  await expectGold(page, 302);
});

it('takes the zip of a built site, and shows a replay of that pack under its name', async () => {
  const desk = deskOf(
    inFolder('pack', withGold(303, { 'pack.txt': 'pack fen\n title The Fen\n' })),
  );
  gridwright('build', desk.file('pack'), '--out', desk.file('site.zip'));
  gridwright('run', desk.file('pack'), '--record', desk.file('run.json'));
  const page = await visit('');
  await drop(page, desk.file('site.zip'));
  await expect.poll(() => keptTitles(page)).toEqual(['The Fen']);

  await page.goto(
    `${page.url().split('#')[0]}#/replay/${writeReplayLink(JSON.parse(readFileSync(desk.file('run.json'), 'utf8')))}`,
  );
  await expect.poll(() => page.title()).toBe('Replay · The Fen');
});
