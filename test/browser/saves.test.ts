import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { pathOf } from '../stored/samples.fixture.ts';
import {
  clickSpots,
  counsel,
  expectMoves,
  expectSaved,
  named,
  startWithFriend,
} from './board-games.fixture.ts';
import {
  accessCheckOf,
  buildArcher,
  button,
  pausedBattle,
  record,
  servePack,
  servePublished,
  useShelf,
} from './browser.fixture.ts';

const visit = useShelf();
const SHELF = readFileSync(pathOf('backup/v1/shelf.json'));

const dialog = (page) => page.getByRole('dialog', { name: 'Saves' });
const told = (page, text) => dialog(page).getByRole('status').getByText(text);

async function openSaves(page) {
  for (const name of ['Settings', 'Saves']) await named(page, name).press('Enter');
}

async function importFile(page, buffer) {
  const choosing = page.waitForEvent('filechooser');
  await named(page, 'Import').press('Enter');
  await (await choosing).setFiles({ name: 'mine.json', mimeType: 'application/json', buffer });
}

async function exportFile(page) {
  const download = page.waitForEvent('download');
  await named(page, 'Export').press('Enter');
  return readFileSync(await (await download).path());
}

it('imports on the shelf, shows it at once, refuses a bad file, and exports the same', async () => {
  const page = await visit('');
  const check = await accessCheckOf(page);
  await openSaves(page);
  await importFile(page, SHELF.subarray(0, -500));
  await check('refusal', told(page, '“mine.json” is damaged or cut short.'));
  expect(await record(page, ['settings'])).toBeUndefined();

  await importFile(page, SHELF);
  await told(page, 'Towers: 2 best scores, 1 game under way').waitFor();
  await check('import', dialog(page).getByText('Rain · 1', { exact: true }).first());
  await page.locator('.of-kept').getByText('The Moat').first().waitFor();
  await expect
    .poll(() =>
      page
        .locator('.game-box')
        .getByText(/^Continue/)
        .count(),
    )
    .toBe(4);
  await importFile(page, SHELF);
  await told(page, 'Nothing new to import').waitFor();
  expect(String(await exportFile(page))).toBe(String(SHELF));

  await button(page, /^Delete Rain/).press('Enter');
  await button(page, /^Delete it\? Rain/).press('Enter');
  await dialog(page).getByRole('heading', { name: 'Set aside' }).waitFor({ state: 'hidden' });
  await page.keyboard.press('Escape');
  await page.locator('.settings .to-saves:focus').waitFor();
  expect(await page.getByRole('slider', { name: 'Music' }).inputValue()).toBe('0.25');
});

it('keeps both plays of a level, also from within it, and shows a finished one after a reload', async () => {
  const page = await visit('#/tic-tac-toe');
  await startWithFriend(page);
  await clickSpots(page, 0, 3, 1, 4);
  const fromGame = async () => {
    await named(page, 'Menu').click();
    await openSaves(page);
  };
  await fromGame();
  const file = await exportFile(page);
  expect(await page.locator('.board-game').count()).toBe(1);
  await named(page, 'Close').click();
  await page.getByRole('dialog', { name: 'Settings' }).waitFor();
  await named(page, 'Close').click();
  await named(page, 'Continue').click();
  await named(page, 'Undo').click();
  await clickSpots(page, 8);

  await fromGame();
  await importFile(page, file);
  await told(page, 'Tic-tac-toe: 1 game set aside').waitFor();
  await expectSaved(page, 'tic-tac-toe', '3x3', ['0', '3', '1', '8']);
  await button(page, /^Switch/).press('Enter');
  await told(page, 'Switched.').waitFor();
  await page.keyboard.press('Escape');
  await expectMoves(page, ['Top left', 'Left', 'Top', 'Centre']);

  await clickSpots(page, 2);
  await expectSaved(page, 'tic-tac-toe', '3x3', undefined);
  await page.reload();
  await counsel(page).getByText('Cat wins!').waitFor();
  await fromGame();
  await button(page, /^Switch/).click();
  await told(page, 'Switched.').waitFor();
  await page.keyboard.press('Escape');
  await expectMoves(page, ['Top left', 'Left', 'Top', 'Bottom right']);
});

it('exports a battle as it is now, and not as it was last saved', async () => {
  const page = await visit('#/towers/1', { before: 'window.setInterval = () => 0' });
  await pausedBattle(page);
  await buildArcher(page);
  await named(page, 'Menu').click();
  await openSaves(page);
  await named(page, 'Export').waitFor();
  const key = ['towers', 'under-way', '1', 'road'];
  expect(await record(page, key)).toBeUndefined();
  expect(JSON.parse(await exportFile(page)).records).toMatchObject([
    { key, places: [{ save: { replay: { log: { length: 1 } } } }] },
  ]);
});

it("leaves other games' saves alone on a site of one game", async () => {
  const page = await visit('', await servePublished());
  await named(page, 'Settings').waitFor();
  await record(page, ['neighbour', 'progress'], { version: 1, best: [] });
  await openSaves(page);
  await importFile(page, SHELF);
  await told(page, 'The file also has saves of other games.').waitFor();
  expect(await record(page, ['rain', 'under-way', '1', 'normal'])).toBeUndefined();
  expect(JSON.parse(await exportFile(page)).records.map(({ key }) => key)).toEqual([['settings']]);
});

it('shows a finished battle again after a reload, until it is left', async () => {
  const { url } = await servePack();
  const page = await visit('#/towers/1', { url });
  await pausedBattle(page);
  await page.keyboard.press('p');
  await button(page, /^(Start|Call|Send)/)
    .first()
    .click();
  await page.locator('.ending').waitFor();
  const report = await page.locator('.ending .tallies').textContent();
  await page.reload();
  await expect.poll(() => page.locator('.ending .tallies').textContent()).toBe(report);
  await page.goto(`${url}#/towers`);
  await named(page, 'Settings').waitFor();
  await page.goto(`${url}#/towers/1`);
  await pausedBattle(page);
  expect(await page.locator('.ending').count()).toBe(0);
});

it('says so when the dialog cannot be fetched', async () => {
  const page = await visit('');
  await page.route(/assets\/saves-dialog-.*js/, (route) => route.abort());
  await openSaves(page);
  const check = await accessCheckOf(page);
  await check('failure', dialog(page).getByRole('alert').getByText('Your saves are safe.'));
  await page.keyboard.press('Escape');
  await expect.poll(() => dialog(page).count()).toBe(0);
});
