import { expect, it } from 'vitest';
import {
  buildArcher,
  button,
  expectGold,
  pausedBattle,
  servePack,
  useShelf,
} from './browser.fixture.ts';

const visit = useShelf();

it('lists the problems of a pack as text, and has the battle still when it is mended', async () => {
  const { url, pack } = await servePack();
  const page = await visit('#/towers/1', { url });
  await pausedBattle(page);
  await buildArcher(page, 3, 0);
  await expectGold(page, 160);

  pack.write('waves.txt', 'level 1\n gold 200\n lives 5\n <b>wave</b> orc 1 1\n wave ork 1 1');
  await page.reload();
  await page.getByRole('listitem').first().waitFor();
  expect(await page.getByRole('listitem').allTextContents()).toEqual([
    expect.stringContaining('waves.txt:4: "<b>wave</b>" is not a property'),
    expect.stringMatching(/^waves.txt:5: .*Did you mean "orc"\?/),
  ]);

  pack.write('art/orc.svg', '<svg xmlns="http://www.w3.org/2000/svg">\n<g>\n</svg>');
  pack.write('waves.txt', 'level 1\n gold 999\n lives 5\n wave orc 1 1');
  await page.getByText('art/orc.svg:3:').waitFor();

  pack.write(
    'art/orc.svg',
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-9 -9 18 18"><circle r="9"/></svg>',
  );
  // The archer is bought again, from the new purse.
  await button(page, 'Continue').waitFor();
  await expectGold(page, 959);
});

it('says so when an address names no game or level', async () => {
  const page = await visit('#/chess%');
  await page.getByText('There is no game named “chess%”').waitFor();
  await page.goto(page.url().replace(/#.*/, '#/towers/99'));
  await page.getByText('There is no level named “99”').waitFor();
});
