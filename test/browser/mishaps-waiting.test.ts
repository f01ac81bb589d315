import { expect, it } from 'vitest';
import { accessCheckOf, button, useShelf } from './browser.fixture.ts';
import { handCrankedScreen } from './screen.fixture.ts';
import { playersTurn, serveTactics } from './tactics.fixture.ts';

const visit = useShelf();

it('answers the player for as long as the enemy thinks, and lets its turn be skipped', async () => {
  const holdQuestions = () => {
    const { postMessage } = Worker.prototype;
    const released = new Promise((resolve) => Object.assign(window, { release: resolve }));
    Worker.prototype.postMessage = function (...values) {
      window.isAsked = true;
      released.then(() => postMessage.apply(this, values));
    };
  };
  const foes = [0, 1, 2].map((y) => `place enemy archer 7 ${y}\n`).join('');
  const { url } = await serveTactics({
    'battles.txt': `battle 1\nmap field\nplace player knight 0 1\n${foes}`,
  });
  const page = await visit('#/tactics/1', {
    url,
    before: `(${holdQuestions})(); (${handCrankedScreen})();`,
  });
  await playersTurn(page);
  await button(page, 'End turn').click();
  await page.waitForFunction(() => window.isAsked);
  await button(page, 'Menu').click();
  await button(page, 'Continue').click();
  await button(page, 'Skip').click();
  expect(await page.locator('.bar').getByText('Round 2').count()).toBe(0);
  // No time passes from here on, so a turn that was being shown would never end.
  const standStill = () => page.evaluate(() => window.showFrames(1, 0));
  await standStill();
  await page.evaluate(() => window.release());
  await expect.poll(() => standStill().then(() => page.textContent('.bar'))).toContain('Round 2');
});

it('skips a long story up to its next choice, and keeps its end in the backlog', async () => {
  const lines = Array.from({ length: 500 }, (_, line) => `Knight: This is line ${line + 1}.\n`);
  const story = `>>> join knight\n${lines.join('')}* [Yes]\n- >>> battle 1\n-> END\n`;
  const { url } = await serveTactics({ 'story.ink': story });
  const page = await visit('#/tactics', { url });
  for (const name of ['Campaign', 'Begin', 'Skip']) await button(page, name).click();
  await button(page, 'Yes').waitFor();
  await button(page, 'What was said').click();
  await (await accessCheckOf(page))(
    'backlog',
    page.locator('.backlog').getByText('This is line 500.'),
  );
});
