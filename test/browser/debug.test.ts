import { expect, it } from 'vitest';
import { button, pausedBattle, useShelf } from './browser.fixture.ts';

const visit = useShelf();

it('steps a battle of Towers by one tick', async () => {
  const page = await visit('#/towers/1/road');
  await pausedBattle(page);
  await page.keyboard.press('F2');
  const tick = Number(await page.getAttribute('.debug [data-tick]', 'data-tick'));
  await button(page, 'Step').click();
  await page.locator(`.debug [data-tick="${tick + 1}"]`).waitFor();
  expect(await page.textContent('.debug')).toMatch(/frame [\d.]+ ms.*gold: \d+/s);
});

it.each([
  ['tactics/1', '[data-turn=player] .bar', 'round: 1'],
  ['tic-tac-toe/3x3', '.table', 'toMove: 0'],
])('shows the state of %s', async (path, ready, line) => {
  const page = await visit(`#/${path}`);
  await page.locator(ready).waitFor();
  await page.keyboard.press('F2');
  await expect.poll(() => page.textContent('.debug')).toContain(line);
});
