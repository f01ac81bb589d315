import { expect, it } from 'vitest';
import {
  clickSpots,
  counsel,
  expectMoves,
  expectSaved,
  named,
  spot,
  startWithFriend,
} from './board-games.fixture.ts';
import { accessCheckOf, button, record, useShelf } from './browser.fixture.ts';

const visit = useShelf();
const go = (page, hash) => page.goto(page.url().replace(/#.*/, hash));

it('continues after a reload and from the shelf, and yields to another tab', async () => {
  const page = await visit('#/dots');
  await startWithFriend(page, 'More columns');
  await clickSpots(page, 'H0,0', 'V4,2', 'H1,1');
  await expectSaved(page, 'dots', '4x3', ['H0,0', 'V4,2', 'H1,1']);
  await page.reload();
  await counsel(page).getByText('Rabbit to move').waitFor();

  const other = await page.context().newPage();
  await other.goto(page.url().replace(/#.*/, '#/'));
  await button(other, 'Continue Dots and Boxes').click();
  await named(other, 'Undo').click();
  await spot(other, 'V0,0').click();
  await expectSaved(page, 'dots', '4x3', ['H0,0', 'V4,2', 'V0,0']);
  await named(page, 'Go on here').click();
  await expectMoves(page, ['A1–B1', 'E3–E4', 'A1–A2']);
});

it("shows a shared game in a fresh profile, and leaves the watcher's saves alone", async () => {
  const page = await visit('#/tic-tac-toe');
  await startWithFriend(page);
  await clickSpots(page, 0, 3, 1, 4, 2);
  await named(page, 'Share').click();
  const link = new URL(await page.getByRole('textbox').inputValue());

  const watcher = await visit('#/tic-tac-toe');
  await startWithFriend(watcher);
  await clickSpots(watcher, 8);
  await expectSaved(watcher, 'tic-tac-toe', '3x3', ['8']);
  const stored = () =>
    Promise.all([
      record(watcher, ['tic-tac-toe', 'under-way', '3x3', 'standard']),
      record(watcher, ['tic-tac-toe', 'choices']),
    ]);
  const own = await stored();

  await go(watcher, link.hash);
  await counsel(watcher).getByText('Cat wins!').waitFor();
  await named(watcher, 'Previous move').click();
  await expectMoves(watcher, ['Top left', 'Left', 'Top', 'Centre']);
  await spot(watcher, 8).click();
  await watcher.getByRole('alert').getByText('This is a replay.').waitFor();
  await named(watcher, 'Review').click();
  await counsel(watcher).getByText('Rabbit: 1 blunder').waitFor();
  await go(watcher, '#/tic-tac-toe');
  await named(watcher, 'Continue').waitFor();
  expect(await stored()).toEqual(own);
});

it('loads no PixiJS, and leaves no worker behind', async () => {
  const page = await visit('#/');
  const scripts = [];
  page.on('response', (response) => {
    if (response.url().endsWith('.js')) scripts.push(response.text().catch(() => ''));
  });
  const hasPixi = async () => (await Promise.all(scripts)).some((text) => /pixijs/i.test(text));
  await page.reload();

  for (const game of ['dots/3x3', 'checkers/8x8', 'tic-tac-toe/3x3', 'dots/2x2']) {
    await go(page, `#/${game}`);
    await named(page, 'Hint').click();
    await page.locator('.badge.hint').waitFor();
    expect(page.workers()).toHaveLength(1);
    await go(page, '#/');
    await expect.poll(() => page.workers().length).toBe(0);
  }
  expect(await hasPixi()).toBe(false);
  // The same look finds it in a game that does use it.
  await go(page, '#/towers');
  await expect.poll(hasPixi).toBe(true);
});

it('has no serious fault of access on any screen, and explains an unknown level', async () => {
  const page = await visit('#/dots/11x3', { reducedMotion: 'reduce' });
  const check = await accessCheckOf(page);
  const dialog = (name) => page.getByRole('dialog', { name });
  const press = async (...names) => {
    for (const name of names) await named(page, name).click();
  };

  await check('title', page.getByText('There is no board “11x3”. A board has 2 to 10 boxes'));
  await press('New game');
  await check('new game', dialog('New game'));
  await press('Start');
  await check('dots', counsel(page));
  await press('Menu');
  await check('menu', dialog('Dots and Boxes'));
  await press('Settings');
  await check('settings', dialog('Settings'));

  await go(page, '#/checkers');
  await press('Import PDN');
  await check('import', dialog('Import PDN'));
  await page.getByRole('textbox').fill('[FEN "B:W14:B9"]');
  await press('Play on');
  await check('checkers', counsel(page));
  await clickSpots(page, 9, 18);
  await check('ending', counsel(page).getByText('The last piece has been captured.'));
  await press('Menu', 'Export PDN');
  await check('export', dialog('Export PDN'));

  await go(page, '#/tic-tac-toe');
  await startWithFriend(page);
  await clickSpots(page, 0, 3, 1, 4, 2);
  await press('Review', 'First mistake');
  await check('review', counsel(page).getByText('Better:'));
  await press('Close the review', 'Share');
  await go(page, new URL(await page.getByRole('textbox').inputValue()).hash);
  await press('To the start');
  await check('replay', counsel(page).getByText('Move 0 of 5'));
});

it('keeps the game under way through the review of another', async () => {
  const page = await visit('#/checkers');
  await startWithFriend(page);
  await clickSpots(page, 9, 13);
  for (const name of ['Menu', 'Import PDN']) await named(page, name).click();
  await page.getByRole('textbox').fill('1. 11-15 23-19');
  await named(page, 'Review').click();
  await expectMoves(page, ['11-15', '23-19']);
  await page.keyboard.press('Escape');
  await expectMoves(page, ['9-13']);
  await expectSaved(page, 'checkers', '8x8', ['9-13']);
});

it('lets no double click reach what its first half uncovers', async () => {
  const page = await visit('#/tic-tac-toe');
  await startWithFriend(page);
  await named(page, 'Menu').click();
  await named(page, 'Continue').dblclick();
  await clickSpots(page, 0, 1, 4, 2, 8);
  await named(page, 'Review').press('Enter');
  await expect.poll(() => page.locator('.tools :focus').count()).toBe(1);
  await named(page, 'First mistake').dblclick();
  await counsel(page).getByText('Better:').waitFor();
  await named(page, 'Close the review').press('Enter');
  await expectMoves(page, ['Top left', 'Top', 'Centre', 'Top right', 'Bottom right']);
  await expect.poll(() => page.locator('.spot:focus').count()).toBe(1);
});
