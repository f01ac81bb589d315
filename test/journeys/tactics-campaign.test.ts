import { seatBot } from 'gridwright/core';
import { expect, it } from 'vitest';
import { tactics } from '../../src/games/tactics/game.ts';
import { accessCheckOf, button, clickTile, useShelf } from '../browser/browser.fixture.ts';
import { playersTurn, savedBattle, serveTactics } from '../browser/tactics.fixture.ts';

const visit = useShelf({ hasSound: true });
const SMALL = { viewport: { width: 960, height: 540 } };

function fixSeed() {
  crypto.getRandomValues = (array) => array.fill(1);
}

const saved = (page) => savedBattle(page, 'campaign', 'story');
const row = (page, name) => page.locator('.anchored-menu').getByRole('button', { name }).first();

/** Gives the order that `smart` would, with the mouse. */
async function giveOrder(page) {
  const play = await saved(page);
  const { state } = play.match;
  const command = seatBot(play, tactics.bots[0]).choose(state, 0);
  const from = command.from ?? command.at;
  const moved = state.units.find(({ hasMoved, hasActed }) => hasMoved && !hasActed);
  if (moved && (`${[moved.x, moved.y]}` !== `${from}` || command.type === 'wait'))
    return row(page, /^Wait/).click();
  if (command.type === 'end-turn') return button(page, 'End turn').click();

  // A unit that has moved is in hand already, with its menu open.
  if (moved) await page.locator('.anchored-menu .ribbon').click({ button: 'right' });
  else await clickTile(page, ...from);
  await clickTile(page, ...(command.to ?? command.target ?? from));
  return row(
    page,
    { move: /^Move here/, attack: /^Attack/, wait: /^Wait/, use: /^Use/ }[command.type],
  ).click();
}

it('is played by mouse from the opening scene through a battle to the next, with a rewind and a reload', {
  timeout: 600_000,
}, async () => {
  const page = await visit('#/tactics', {
    device: SMALL,
    before: fixSeed,
    reducedMotion: 'reduce',
  });
  const speech = page.locator('.speech');
  await button(page, 'Campaign').click();
  await button(page, 'Begin').click();
  await page.getByRole('heading', { name: 'Second Post' }).waitFor();
  await button(page, 'Next').click();
  await speech.getByText('No letter has arrived').waitFor();
  await button(page, 'Skip').click();
  await button(page, /One letter/).click();
  await speech.getByText('You can’t have it.').waitFor();
  await button(page, 'What was said').click();
  await page.getByRole('dialog').getByText('Number forty rattles.').waitFor();
  await button(page, 'Close').click();
  await button(page, 'Skip').click();
  await button(page, 'To battle!').click();
  await speech.getByText('Walk up, then strike.').waitFor();
  await button(page, 'Skip').click();
  await button(page, 'Fast animations').click();

  const hashes = [];
  const mishaps = [
    async ({ match }) => {
      await button(page, 'History').click();
      await page.locator('.entry').nth(1).click();
      expect((await saved(page)).match.hash()).toBe(match.hash());
      await button(page, 'Rewind to before it').click();
      await expect.poll(async () => (await saved(page)).match.hash()).toBe(hashes[1]);
    },
    async ({ match }) => {
      await page.reload();
      await button(page, 'Fast animations').click();
      expect((await saved(page)).match.hash()).toBe(match.hash());
      await button(page, 'History').click();
      await expect.poll(() => page.locator('.entry').count()).toBe(match.now.commands);
      await button(page, 'Close').click();
    },
  ];

  for (
    await playersTurn(page);
    !(await page.locator('.ending').isVisible());
    await playersTurn(page)
  ) {
    if (await speech.isVisible()) {
      await button(page, 'Skip').click();
      continue;
    }
    const play = await saved(page);
    const { now, state } = play.match;
    // The turn is about to end by itself.
    if (state.side !== 0 || state.units.every(({ side, hasActed }) => side !== 0 || hasActed))
      continue;
    hashes[now.commands] = play.match.hash();
    if (state.round === 4 - mishaps.length && mishaps.length > 0) await mishaps.shift()(play);
    else {
      await giveOrder(page);
      await expect
        .poll(async () => (await saved(page)).match.now.commands)
        .toBeGreaterThan(now.commands);
    }
  }

  expect(mishaps).toEqual([]);
  await (await accessCheckOf(page))('victory', page.getByRole('dialog', { name: 'Victory!' }));
  await page
    .getByRole('dialog', { name: 'Victory!' })
    .getByRole('button', { name: 'Continue' })
    .click();
  await speech.getByText('The bailiffs leave at a run.').waitFor();
  await page.goto(page.url().replace(/#.*/, '#/'));
  await button(page, 'Continue').click();
  await speech.getByText('The bailiffs leave at a run.').waitFor();
});

const STORY = `VAR won = false
>>> join knight
>>> join archer
>>> give bow
Knight: Ready?
* [Yes]
- -> fight
== fight
>>> battle 1
{not won: Archer: We lost. -> END}
-> END
`;

it('has the party chosen, equipped and placed, goes on from a defeat, and has no serious fault of access', async () => {
  const { url } = await serveTactics({
    'story.ink': STORY,
    'battles.txt':
      'battle 1\nmap field\nplace player knight 1 1\nstart 0 2\nplace enemy archer 6 2\n',
  });
  const page = await visit('#/tactics', { url, reducedMotion: 'reduce' });
  const check = await accessCheckOf(page);
  const dialog = (name) => page.getByRole('dialog', { name });
  await check('title', button(page, 'Campaign'));
  await button(page, 'Single battles').click();
  await check('battles', dialog('Single battles'));
  await button(page, 'Close').click();
  await button(page, 'Campaign').click();
  await check('new campaign', dialog('New campaign'));
  await button(page, 'Begin').click();
  await check('story', page.locator('.speech'));
  await button(page, 'Skip').click();
  await check('choice', button(page, 'Yes'));
  await button(page, 'Yes').click();

  await check('preparations', button(page, 'To battle!'));
  await button(page, /^Archer/).click({ force: true });
  await page.getByText('There is no place left.').waitFor();
  await button(page, /^Knight/).click();
  await button(page, /^Archer/).click();
  await button(page, 'Equip Archer').click();
  await check('equipment', dialog('Equip Archer'));
  await button(page, /^Take: Bow/).click();
  await button(page, 'Close').click();
  await clickTile(page, 1, 1);
  await clickTile(page, 0, 2);
  await button(page, 'To battle!').click();
  await playersTurn(page);
  expect((await saved(page)).match.state.units[0]).toMatchObject({
    type: 'archer',
    x: 0,
    y: 2,
    weapons: [{}, {}],
  });

  await clickTile(page, 0, 2);
  await clickTile(page, 6, 2);
  await check('forecast', page.locator('.anchored-menu .forecast'));
  await row(page, /^Attack/).click();
  await playersTurn(page);
  await button(page, 'History').click();
  await page.locator('.entry').first().click();
  await check('history', dialog('History'));
  await button(page, 'Close').click();
  await page.locator('[data-turn=player] .bar').waitFor();
  await button(page, 'Menu').click();
  await check('menu', button(page, 'Give up'));
  await button(page, 'Give up').click();
  await dialog('Give up').getByRole('button', { name: 'Give up' }).click();
  await check('defeat', dialog('Defeat'));
  await button(page, 'Continue').click();
  await page.locator('.speech').getByText('We lost.').waitFor();
  await button(page, 'Next').click();
  await check('the end', page.getByRole('heading', { name: 'The End' }));
  await expect.poll(() => saved(page)).toBeUndefined();
  await page.reload();
  await button(page, 'Campaign').waitFor();
});
