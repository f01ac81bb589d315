import { expect, it } from 'vitest';
import { namedPack } from '../named-pack.fixture.ts';
import {
  button,
  clickTile,
  expectGold,
  pausedBattle,
  servePack,
  useShelf,
} from './browser.fixture.ts';
import { playersTurn } from './tactics.fixture.ts';

const visit = useShelf();

const MARKUP = '<b class="from-pack">bold</b>';
const DRAWING = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-9 -9 18 18" onload="top.hasRun = true">
  <script>top.hasRun = true</script><circle class="from-pack" r="9"/></svg>`;

/** Serves a pack in which all is called `__proto__`, is titled in markup, and has a script in its picture. */
async function serveOddPack(game, changes) {
  const files = namedPack(game, '__proto__');
  const additions = Object.entries(changes).map(([name, lines]) => [
    name,
    `${files[name] ?? ''}\n${lines}`,
  ]);
  const pictures = { 'art/__proto__.svg': DRAWING, 'art/icon-__proto__.svg': DRAWING };
  return (await servePack({ ...files, ...Object.fromEntries(additions), ...pictures }, Object)).url;
}

const markupAsText = (page) => page.getByText(MARKUP).first().waitFor({ state: 'attached' });

async function expectUntouched(page) {
  const traces = () => [
    window.hasRun,
    document.querySelector('.from-pack'),
    Object.keys(Object.prototype),
  ];
  expect(await page.evaluate(traces)).toEqual([undefined, null, []]);
}

it('takes a pack for Towers as data', async () => {
  const url = await serveOddPack('towers', { 'pack.txt': `title ${MARKUP}` });
  const page = await visit('', { url });
  await markupAsText(page);
  await expectUntouched(page);
  await page.goto(`${url}#/towers/__proto__`);
  await pausedBattle(page);
  await clickTile(page, 4, 0);
  await button(page, /^Thing, 40 gold/).waitFor();
  await expectUntouched(page);
  await button(page, /^Thing, 40 gold/).click();
  await expectGold(page, 50);
});

it('takes a pack for Tactics as data', async () => {
  const url = await serveOddPack('tactics', { 'units.txt': `title ${MARKUP}` });
  const page = await visit('#/tactics/__proto__', { url });
  await playersTurn(page);
  await clickTile(page, 1, 1);
  await markupAsText(page);
  await expectUntouched(page);
});
