import { expect, it } from 'vitest';
import {
  centreOf,
  clickSpots,
  counsel,
  expectMoves,
  expectSaved,
  expectScores,
  named,
  spot,
  startWithFriend,
} from './board-games.fixture.ts';
import { button, PHONE, record, useShelf } from './browser.fixture.ts';

const visit = useShelf();

it('plays a whole game of Dots by touch, and swaps sides for the rematch', async () => {
  const page = await visit('#/dots', { device: PHONE });
  for (const name of ['New game', 'Friend', 'Fewer columns', 'Fewer rows']) {
    await named(page, name).tap();
  }
  const first = page.getByRole('group', { name: 'Player 1' });
  await first.getByRole('textbox').fill('Ada');
  await first.getByRole('button', { name: 'Red' }).tap();
  await named(page, 'Start').tap();

  const lines = 'V0,0 H0,0 V1,1 H0,2 V2,0 H1,1 H1,2 V2,1 H1,0 V1,0 H0,1 V0,1'.split(' ');
  for (const [at, line] of lines.entries()) {
    const [x, y] = await centreOf(page, line);
    // Well off the line, and still nearest to it.
    await page.touchscreen.tap(...(line[0] === 'H' ? [x, y + 35] : [x - 35, y]));
    await page.locator('.moves li').nth(at).waitFor({ state: 'attached' });
  }
  await counsel(page).getByText('Ada wins!').waitFor();
  await expectScores(page, ['3 boxes', '1 box']);
  expect(await page.locator('.surface .tile text').allTextContents()).toEqual(['A', 'A', 'A', 'R']);
  await expectSaved(page, 'dots', '2x2', undefined);

  await named(page, 'Rematch').tap();
  await counsel(page).getByText('Rabbit to move').waitFor();
  expect(await record(page, ['dots', 'choices'])).toMatchObject({
    version: 1,
    level: '2x2',
    names: ['Ada', ''],
    colours: ['red', 'blue'],
    isTaught: true,
  });
});

it('asks for a second tap where lines are closer than a finger', async () => {
  const page = await visit('#/dots/10x10', { device: PHONE });
  for (const line of ['H2,2', 'V6,6']) {
    await page.touchscreen.tap(...(await centreOf(page, line)));
    await page.getByText('Tap again').waitFor();
  }
  await page.touchscreen.tap(...(await centreOf(page, 'V6,6')));
  await expect.poll(() => page.locator('.written').first().textContent()).toBe('G7–G8');
});

it('plays tic-tac-toe by keyboard, and reviews a known mistake exactly', async () => {
  const page = await visit('#/tic-tac-toe');
  await startWithFriend(page);
  expect(await page.locator('.spot[tabindex="0"]').count()).toBe(1);
  async function press(keys) {
    for (const key of keys.split(' ')) {
      await page.keyboard.press(key === 'Enter' ? key : `Arrow${key}`);
    }
  }
  await press('Enter Enter');
  await page.getByRole('alert').getByText('That square is taken.').waitFor();
  await press('Up Enter Left Enter Down Down Right Right Enter Left Left Enter Up Enter');
  await press('Up Right Right Enter');
  await counsel(page).getByText('Cat wins!').waitFor();
  expect(await page.getByRole('log').textContent()).toContain('Cat: Top right, 1 row.');
  expect(await page.locator('.strike').count()).toBe(1);

  await named(page, 'Review').press('Enter');
  await counsel(page).getByText('Rabbit: 1 blunder, 0 slips').waitFor();
  await named(page, 'Next mistake').press('Enter');
  await counsel(page).getByText('2. Rabbit: Top Blunder').waitFor();
  expect(await counsel(page).locator('p').textContent()).toMatch(
    /^This lets the other player threaten two rows at once\. Better: (Top|Bottom) (left|right)\. exact$/,
  );
  expect(await page.locator('.badge:is(.mistake, .better)').count()).toBe(2);

  await named(page, 'Play on from here').press('Enter');
  await expectMoves(page, ['Centre']);
  await expectSaved(page, 'tic-tac-toe', '3x3', ['4']);
});

it('enters a multiple jump by dragging, after backing out of it', async () => {
  const page = await visit('#/checkers');
  await named(page, 'Import PDN').click();
  await page.getByRole('textbox').fill('[FEN "B:W14,22,23:B1,9"]');
  await named(page, 'Play on').click();
  await spot(page, 1).click();
  await page.getByRole('alert').getByText('There is a jump, and you must take it.').waitFor();

  await clickSpots(page, 9, 18);
  await button(page, /^18: free, picked up, can go to 25, 27/).waitFor();
  await page.keyboard.press('Escape');
  await button(page, /^9: .*picked up/).click({ button: 'right' });
  await named(page, '9: man (You), can jump').hover();

  await page.mouse.down();
  for (const square of [18, 27]) {
    await page.mouse.move(...(await centreOf(page, square)), { steps: 4 });
  }
  await page.mouse.up();
  await expectScores(page, ['2 taken', '0 taken']);
  await page.keyboard.press('Escape');
  await named(page, 'Export PDN').click();
  expect(await page.getByRole('textbox').inputValue()).toContain('1. 9x18x27');
});

it('names the line of bad PDN, and loses neither the text nor the game', async () => {
  const page = await visit('#/checkers');
  await startWithFriend(page);
  await clickSpots(page, 9, 13);
  await named(page, 'Menu').click();
  await named(page, 'Import PDN').click();
  const choose = (name, text) =>
    page
      .locator('[type=file]')
      .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

  const bad = '[Black "Ada"]\n1. 11-15 22-18\n2. 9-13';
  await choose('bad.pdn', bad);
  await named(page, 'Play on').click();
  await page.getByText('bad.pdn, line 3: "9-13" is not a legal move').waitFor();
  await choose('photo.pdn', `${'x'.repeat(100)}\0`);
  await page.getByText('photo.pdn: the file is not plain text').waitFor();
  expect(await page.getByRole('textbox').inputValue()).toBe(bad);

  await page.getByRole('textbox').fill(bad.replace('9-13', '15x22'));
  await named(page, 'Review').click();
  await counsel(page)
    .getByText(/^Ada: /)
    .waitFor();
  await page.locator('.moves button').first().click();
  await counsel(page).getByText('estimate').waitFor();
  await page.reload();
  await expectMoves(page, ['9-13']);
});

it('undoes while the computer thinks, and redoes to its answer', async () => {
  // Questions wait until the test lets them through, so the computer thinks for as long as needed.
  const before = () => {
    const { postMessage } = Worker.prototype;
    const gate = new Promise((resolve) => Object.assign(window, { letThink: resolve }));
    Worker.prototype.postMessage = function (message) {
      gate.then(() => postMessage.call(this, message));
    };
  };
  const page = await visit('#/dots/3x3', { before });
  await spot(page, 'H0,0').click();
  await spot(page, 'H1,0').click();
  await page.getByRole('alert').getByText('Hedgehog is thinking…').waitFor();
  await named(page, 'Undo').click();
  await expectMoves(page, []);
  await expect.poll(() => page.workers().length).toBe(0);

  await page.evaluate(() => window.letThink());
  await named(page, 'Redo').click();
  await page.locator('.moves li').nth(1).waitFor();
  await named(page, 'Hint').click();
  await counsel(page).getByText('This gives nothing away').waitFor();
  await page.keyboard.press('u');
  await expectMoves(page, []);

  await page.locator('.moves button').first().click();
  await spot(page, 'H1,0').click();
  await page.getByRole('alert').getByText('in this earlier position').waitFor();
  expect(await page.locator('.moves li').count()).toBe(2);
});
