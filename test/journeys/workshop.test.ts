import { renameSync, rmSync } from 'node:fs';
import { expect, it } from 'vitest';
import {
  accessCheckOf,
  button,
  clickTile,
  expectGold,
  nextFrames,
  pausedBattle,
  record,
  servePack,
  useShelf,
  viewOf,
} from '../browser/browser.fixture.ts';
import { playersTurn, savedBattle, serveTactics } from '../browser/tactics.fixture.ts';
import { gridwright, smallPack, smallTacticsPack } from '../cli/cli.fixture.ts';

const visit = useShelf({ hasSound: true });

const towers = (cost, more = '') =>
  `tower archer\n shot arrow\n cost ${cost}\n damage 9\n range 3\n reload 0.75\n speed 14\n${more}`;
const PACK = {
  'pack.txt': 'pack mine\n',
  'towers.txt': towers(40),
  'waves.txt': 'level 1\n gold 200\n lives 5\n wave orc 3 1\n wave orc 3 1\n',
};

async function withTwoArchers() {
  const { url, pack } = await servePack(PACK);
  const page = await visit('#/towers/1', { url });
  await pausedBattle(page);
  for (const x of [3, 5]) {
    await clickTile(page, x, 0);
    await button(page, /^Archer/).click();
  }
  await expectGold(page, 120);
  return { page, pack, url };
}

/** The news comes before the new screen has loaded and faded in, and until then no click reaches it. */
async function playedAgain(page) {
  await page.getByText('Played again').waitFor({ state: 'attached' });
  await page.waitForFunction(() => !document.querySelector('.loading, :active-view-transition'));
}

/** The replay in the save of a pack's first level. */
async function saved(page, url) {
  const { own } = await (await fetch(`${url}site.json`)).json();
  return (await record(page, [own.key, 'under-way', '1', 'open']))?.save.replay;
}

it('follows each save of a file, and plays the same commands again under the new numbers', async () => {
  const { page, pack } = await withTwoArchers();
  await page.mouse.wheel(0, -200);
  await nextFrames(page);
  const view = await viewOf(page);

  pack.write('towers.txt', towers(25));
  await expectGold(page, 150);
  await button(page, 'Resume').waitFor();
  expect(await viewOf(page)).toEqual(view);

  pack.write('towers.txt', towers(150));
  await expectGold(page, 50);
  await page.getByText('1 command no longer goes through').waitFor({ state: 'attached' });

  // More than figures change here, so the art is loaded anew. The refused archer comes back.
  pack.write('towers.txt', towers(10, '# cheap\n'));
  await expectGold(page, 180);
  expect(await viewOf(page)).toEqual(view);
});

it('goes on from the same tick, in the state that a headless run of the new pack has', async () => {
  const { page, pack, url } = await withTwoArchers();
  await page.keyboard.press('n');
  await page.keyboard.press('p');
  await expect.poll(async () => (await saved(page, url))?.end.tick).toBeGreaterThan(150);
  await pausedBattle(page);
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  const { end } = await saved(page, url);

  pack.write('towers.txt', towers(30).replace('damage 9', 'damage 1'));
  await playedAgain(page);
  await clickTile(page, 7, 2);
  await button(page, /^Archer, 30 gold/).click();
  await expect.poll(async () => (await saved(page, url)).log.length).toBe(4);
  const replay = await saved(page, url);
  pack.write(
    '.script',
    replay.log.map(([tick, , command]) => JSON.stringify({ tick, ...command })).join('\n'),
  );
  const { hash } = gridwright(
    ...['run', pack.path, '--script', pack.file('.script'), '--json'],
    ...['--seed', String(replay.seed), '--ticks', String(end.tick)],
  ).json;
  expect([replay.end.tick, replay.end.hash]).toEqual([end.tick, hash]);
});

it("shows a mistake in check's words over the last good version, until it is mended", async () => {
  const { page, pack } = await withTwoArchers();
  const shown = () => page.locator('.mistake li').allTextContents();
  pack.write('towers.txt', towers(25, ' rnage <b>4</b>\n'));
  await expect.poll(shown).toEqual(gridwright('check', pack.path).stderr.trim().split('\n'));
  await clickTile(page, 7, 2);
  await button(page, /^Archer/).click();
  await expectGold(page, 80);

  rmSync(pack.file('towers.txt'));
  await expect.poll(shown).toEqual([expect.stringContaining('neither towers.txt')]);
  await page.reload();
  await page.getByText('The game cannot start').waitFor();

  pack.write('data/towers.txt', towers(20));
  await expectGold(page, 140);
  expect(await shown()).toEqual([]);
});

it('follows a folder that was away for a while, and a tower that is renamed', async () => {
  const { page, pack } = await withTwoArchers();
  renameSync(pack.path, `${pack.path} away`);
  await page.getByText('no such file or folder').waitFor();
  renameSync(`${pack.path} away`, pack.path);
  await page.locator('.mistake').waitFor({ state: 'detached' });
  pack.write('towers.txt', towers(40).replace('archer', 'cannon'));
  await expectGold(page, 200);
  await page.getByText('2 commands no longer go through').waitFor({ state: 'attached' });
});

it('opens the panel beside a dialog, and takes clicks on the game that has made room', async () => {
  const { page } = await withTwoArchers();
  await button(page, 'Menu').click();
  const tab = await page.locator('.bench-tab').boundingBox();
  await page.mouse.click(tab.x + tab.width / 2, tab.y + tab.height / 2, { delay: 50 });
  await page.getByRole('searchbox').waitFor();
  await button(page, 'Continue').click();

  const [field, view] = [await page.locator('.field').boundingBox(), await viewOf(page)];
  const pixels = (view.zoom * field.width) / page.viewportSize().width;
  const [x, y] = [field.x + (7.5 - view.x) * pixels, field.y + (2.5 - view.y) * pixels];
  await page.mouse.click(x, y);
  const menu = await page.locator('.anchored-menu').boundingBox();
  const gap = Math.max(menu.x - x, x - menu.x - menu.width, menu.y - y, y - menu.y - menu.height);
  expect(gap / pixels).toBeGreaterThan(0.3);
  expect(gap / pixels).toBeLessThan(1.5);
  await button(page, /^Archer/).click();
  await expectGold(page, 80);
});

it('tunes with sliders, gives the changed lines, and lets go of those that are saved', async () => {
  const { page, pack } = await withTwoArchers();
  const check = await accessCheckOf(page);
  await button(page, 'Tuning').click();
  await page.getByRole('searchbox').fill('archer cost');
  const slider = page.getByRole('slider', { name: 'tower archer, cost' });
  await slider.focus();
  await page.keyboard.press('ArrowRight');
  await expectGold(page, 118);
  await page.keyboard.press('ArrowRight');
  await expectGold(page, 116);

  await page.getByRole('searchbox').fill('gold');
  const gold = page.getByRole('textbox', { name: 'level 1, gold' });
  await gold.fill('-3');
  await gold.press('Enter');
  await page.getByText('not with the tuned numbers').waitFor();
  await gold.fill('1000');
  await gold.press('Enter');
  await expectGold(page, 916);
  const lines = page.getByRole('textbox', { name: 'Changed lines' });
  expect(await lines.inputValue()).toBe(
    '# towers.txt:3, tower archer\n cost 42\n# waves.txt:2, level 1\n gold 1000',
  );
  await check('tuning', lines);

  pack.write('towers.txt', towers(42));
  await expect.poll(() => lines.inputValue()).toBe('# waves.txt:2, level 1\n gold 1000');
  await button(page, 'Reset all').click();
  await expectGold(page, 116);
});

it('follows a spreadsheet in Tactics, and keeps the moves that were made', async () => {
  const { url, pack } = await serveTactics();
  const page = await visit('#/tactics/1', { url });
  const battle = () => savedBattle(page, '1', 'normal');
  async function endRound(round) {
    await playersTurn(page);
    await page.keyboard.press('e');
    await expect.poll(async () => (await battle())?.match.state.round).toBe(round + 1);
    return battle();
  }
  const { log } = (await endRound(1)).match.history();

  pack.write('weapons.csv', smallTacticsPack()['weapons.csv'].replace('bow,3', 'bow,1'));
  await playedAgain(page);
  const { level, match } = await endRound(2);
  expect(level.data.weapons.find(({ name }) => name === 'bow').power).toBe(1);
  expect(match.history().log.slice(0, log.length)).toEqual(log);
});

it('opens every level to its designer', async () => {
  const waves = `${PACK['waves.txt']}level 2 like 1\n gold 77\n`;
  const { url } = await servePack({ 'waves.txt': waves, 'map2.txt': smallPack()['map1.txt'] });
  const page = await visit('', { url });
  await page.getByRole('navigation').getByRole('button', { name: 'Play' }).click();
  await button(page, /Level 2\s*, Open/).click();
  await expectGold(page, 77);
});
