import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { inRepository } from '../cli/cli.fixture.ts';
import {
  accessCheckOf,
  button,
  clickTile,
  DESKTOP,
  PHONE,
  pausedBattle,
  record,
  servePack,
  useShelf,
} from './browser.fixture.ts';

const visit = useShelf();

it("speaks the browser's language, until the player chooses another", async () => {
  const page = await visit('#/towers', { locale: 'de-AT' });
  await button(page, 'Einstellungen').click();
  await page.getByRole('combobox').selectOption('fr');
  await page.getByRole('dialog', { name: 'Réglages' }).waitFor();
  await expect
    .poll(async () => (await record(page, ['settings']))?.changed)
    .toEqual({ language: 'fr' });
  await page.reload();
  await button(page, 'Jouer').waitFor();
  expect(await page.getAttribute('html', 'lang')).toBe('fr');
});

it('changes volumes, keys, frame times and full screen', async () => {
  const page = await visit('#/towers/1');
  await button(page, 'Menu').click();
  await button(page, 'Settings').click();
  await page.getByRole('slider', { name: 'Music' }).fill('0.2');
  await button(page, 'Mute: Effects').click();
  await page.getByRole('switch', { name: 'Show frame times' }).click();
  await button(page, /^Call the wave/).click();
  await page.getByText('Press a key').waitFor();
  await page.keyboard.press('c');
  await page.getByRole('switch', { name: 'Full screen' }).click();
  await page.getByRole('switch', { name: 'Full screen', checked: true }).waitFor();
  await button(page, 'Close').click();
  await button(page, 'Continue').click();

  await page.getByText(/^Frame [\d.,]+ ms/).waitFor();
  await page.keyboard.press('n');
  await page.keyboard.press('c');
  await page.getByText('Wave 1/10').waitFor();
  expect((await record(page, ['settings'])).changed).toEqual({
    music: 0.2,
    musicMuted: false,
    effectsMuted: true,
    frameTimes: true,
    keys: { 'towers/call': ['KeyC'] },
  });
});

it('has no serious fault of access on any menu', async () => {
  const { url } = await servePack({ 'map1.txt': 'L.C\n...' });
  const page = await visit('#/', { url, reducedMotion: 'reduce' });
  const check = await accessCheckOf(page);
  const dialog = (name) => page.getByRole('dialog', { name });

  await check('shelf', button(page, 'Play Towers'));
  await button(page, 'Play Towers').click();
  await check('title', button(page, 'Shelf'));
  await button(page, 'Settings').click();
  await check('settings', dialog('Settings'));
  await page.keyboard.press('Escape');
  await button(page, 'Play').click();
  await check('levels', dialog('Choose a level'));
  await button(page, /Level 1/).click();
  await pausedBattle(page);
  await clickTile(page, 1, 1);
  await check('build', dialog('Build'));
  await page.keyboard.press('2');
  await clickTile(page, 1, 1);
  await check('tower', dialog('Cannon'));
  await button(page, 'Menu').click();
  await check('menu', dialog('Level 1'));
  await button(page, 'Continue').click();
  await button(page, 'Call').click();
  await button(page, 'Resume').click();
  await check('ending', dialog('Victory!'));
});

it('fetches only the language that is read, and has English if that cannot be had', async () => {
  const page = await visit('', { locale: 'de' });
  await page.getByText('Nimm ein Spiel aus dem Regal.').waitFor();
  const fetched = [];
  await page.route(/assets\/(de|es|fr|it)-/, (route) => {
    fetched.push(/assets\/(..)/.exec(route.request().url())[1]);
    return route.abort();
  });
  await page.goto(`${page.url()}#/towers`);
  await page.getByText('Hold the castle').waitFor();
  expect(fetched).toEqual(['de']);
});

it.each(['My game', 'Donaudampfschifffahrtsgesellschaft 2'])(
  'shows the title "%s" with no word broken or cut off, beside a wide crest',
  async (title) => {
    const { url } = await servePack({
      'pack.txt': `pack mine\n game towers\n title ${title}\n`,
      'towers.txt': readFileSync(inRepository('templates/towers/towers.txt')),
    });
    const page = await visit('', { url, reducedMotion: 'reduce' });
    await page.locator('.logo .thumbnail').nth(1).waitFor();
    await page.evaluate(() => document.fonts.ready);
    for (const { viewport } of [DESKTOP, PHONE]) {
      await page.setViewportSize(viewport);
      const faults = await page.locator('.logo h1 span').evaluate(({ firstChild: text }) =>
        [...text.data.matchAll(/\S+/g)].flatMap(({ 0: word, index }) => {
          const range = new Range();
          range.setStart(text, index);
          range.setEnd(text, index + word.length);
          const [{ left, right }, ...more] = range.getClientRects();
          return more.length > 0 || left < 0 || right > innerWidth ? [word] : [];
        }),
      );
      expect(faults).toEqual([]);
    }
  },
);
