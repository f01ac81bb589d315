import { recordReplay, run, seatBot, startPlay } from 'gridwright/core';
import { writeReplayLink } from 'gridwright/formats';
import { expect, it } from 'vitest';
import { hashOf } from '../../src/core/hash.ts';
import { deserialise } from '../../src/core/serialise.ts';
import { towers } from '../../src/games/towers/game.ts';
import { shippedLevels } from '../../src/games/towers/rules/battle.fixture.ts';
import {
  accessCheckOf,
  button,
  clickTile,
  expectGold,
  PHONE,
  pausedBattle,
  record,
  servePack,
  useShelf,
} from '../browser/browser.fixture.ts';

const visit = useShelf({ hasSound: true });
const slider = (page) => page.getByRole('slider', { name: 'Timeline' });
const shownTick = async (page) => Number(await slider(page).inputValue());
const marks = (page, kind) => page.locator(`.timeline-mark.${kind}`).count();
const saveOf = async (page) => (await record(page, ['towers', 'under-way', '1', 'road']))?.save;
const commandsOf = (save) => save?.replay.log.map(([, , { type, tower }]) => tower ?? type);

async function build(page, x, y, name) {
  await clickTile(page, x, y);
  await button(page, new RegExp(`^${name},`)).click();
}

/** Lets time run until the timeline is this long, and pauses. */
async function runTo(page, tick) {
  await button(page, 'Resume').click();
  await expect.poll(() => shownTick(page)).toBeGreaterThan(tick);
  await button(page, 'Pause').click();
}

async function dragTo(page, share) {
  const { x, y, width, height } = await slider(page).boundingBox();
  await page.mouse.move(x + width - 8, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width * share, y + height / 2, { steps: 4 });
  await page.mouse.up();
}

it('scrubs back, builds something else, plays on and reloads, to the state of a headless run', async () => {
  const page = await visit('#/towers/1');
  await pausedBattle(page);
  await build(page, 6, 8, 'Archer');
  await button(page, 'Call').click();
  for (let press = 0; press < 2; press++) await page.keyboard.press('f');
  await runTo(page, 500);
  await build(page, 6, 10, 'Cannon');
  await runTo(page, (await shownTick(page)) + 60);
  expect(await marks(page, 'deed')).toBe(2);
  await expect.poll(async () => commandsOf(await saveOf(page))).toContain('cannon');
  const [cannonAt] = (await saveOf(page)).replay.log[2];

  const end = Number(await slider(page).getAttribute('max'));
  await dragTo(page, cannonAt / end / 2);
  await button(page, 'Play on from here').waitFor();
  const back = await shownTick(page);
  expect(back).toBeLessThan(cannonAt);
  await build(page, 6, 10, 'Frost');
  await button(page, 'Play on from here').waitFor({ state: 'detached' });
  await runTo(page, back + 400);

  await page.reload();
  await button(page, 'Continue').click();
  const reloadedAt = (await saveOf(page)).playhead.tick;
  await expect.poll(() => marks(page, 'deed')).toBe(2);
  await expect
    .poll(async () => (await saveOf(page)).playhead.tick)
    .toBeGreaterThan(reloadedAt + 60);
  const save = await saveOf(page);
  expect([commandsOf(save), save.replay.log[2][0], save.replay.rewound]).toEqual([
    ['archer', 'call-wave', 'frost'],
    back,
    true,
  ]);

  const [level] = await shippedLevels();
  const { match } = startPlay(towers, level, { mode: 'road', seed: save.replay.seed });
  const script = save.replay.log.map(([tick, , command], line) => ({ line, tick, command }));
  expect(run(match, { script, ticks: save.playhead.tick })).toEqual([]);
  expect(match.hash()).toBe(save.playhead.hash);
  expect(hashOf(match.state)).toBe(hashOf(deserialise(JSON.parse(save.snapshot))));
});

it('looks back by keys and loses nothing, even over a reload', async () => {
  const page = await visit('#/towers/1');
  await pausedBattle(page);
  await page.keyboard.press('f');
  await page.keyboard.press('f');
  await runTo(page, 400);
  await build(page, 6, 8, 'Archer');
  await expectGold(page, 110);
  await page.keyboard.press(',');
  await expectGold(page, 150);
  await expect.poll(async () => (await saveOf(page))?.playhead.commands).toBe(0);

  await page.reload();
  await button(page, 'Continue').click();
  await button(page, 'Back to now').click();
  await expectGold(page, 110);
  await button(page, 'Undo a build or sale').click();
  await expectGold(page, 150);
  await expect.poll(async () => commandsOf(await saveOf(page))).toEqual([]);
  expect((await saveOf(page)).replay.rewound).toBeUndefined();
});

it('retries the wave that was fatal, and says of the win that it was rewound', async () => {
  const { url } = await servePack({
    'waves.txt': 'level 1\n gold 200\n lives 1\n wave wolf 1 1\n',
  });
  const page = await visit('#/towers/1', { url });
  await button(page, 'Call').click();
  for (let press = 0; press < 3; press++) await page.keyboard.press('f');
  await button(page, 'Speed: 8×').waitFor();
  await button(page, 'Report').click();
  const check = await accessCheckOf(page);
  await check(
    'report',
    page.getByRole('img', { name: 'Lives over time: 1 at the start and 0 at the end' }),
  );
  await page.keyboard.press('Escape');
  expect(await marks(page, 'loss')).toBe(1);

  await button(page, 'Retry this wave').click();
  await expect.poll(() => page.locator('.bar .wave').textContent()).toContain('0/1');
  await check('timeline', button(page, 'Play on from here'));
  await build(page, 3, 0, 'Archer');
  await build(page, 5, 0, 'Archer');
  await button(page, 'Call').click();
  await button(page, 'Resume').click();
  await page.getByText('With rewinding').waitFor();
  await button(page, 'Report').click();
  await page.locator('.best-towers').getByText('Defeated 1').waitFor();

  await page.keyboard.press('Escape');
  await button(page, 'Again').click();
  await pausedBattle(page);
  await build(page, 3, 0, 'Archer');
  await build(page, 5, 0, 'Archer');
  await button(page, 'Call').click();
  for (const key of ['f', 'f', 'p']) await page.keyboard.press(key);
  await page.getByText('Won without rewinding').waitFor();
});

it('seeks in a replay, on a phone too', async () => {
  const [level] = await shippedLevels();
  const play = startPlay(towers, level);
  run(play.match, { bot: seatBot(play, towers.bots[0]) });
  const page = await visit(`#/replay/${writeReplayLink(recordReplay(play))}`, { device: PHONE });
  await button(page, 'Pause').tap();
  await expect.poll(() => marks(page, 'stage')).toBe(10);

  for (const share of [0.8, 0.3]) {
    const { x, y, width, height } = await slider(page).boundingBox();
    const before = await shownTick(page);
    await page.touchscreen.tap(x + width * share, y + height / 2);
    await expect.poll(() => shownTick(page)).not.toBe(before);
    const tick = await shownTick(page);
    expect(tick / play.match.end.tick).toBeCloseTo(share, 0.8);
    play.match.seek(tick);
    await expectGold(page, play.match.state.gold);
  }
});

it('keeps the ending when its report cannot be fetched, and shows the report once it can', async () => {
  const { url } = await servePack({ 'waves.txt': 'level 1\n gold 0\n lives 1\n wave wolf 1 1\n' });
  const page = await visit('site.json', { url });
  await page.route(/assets\/report-/, (route) => route.abort());
  await page.goto(`${url}#/towers/1`);
  await button(page, 'Call').click();
  await button(page, 'Report').click();
  await page.getByText('The report could not be fetched').waitFor();
  expect(await button(page, 'Retry this wave').isVisible()).toBe(true);

  await page.unrouteAll();
  await button(page, 'Report').click();
  await page.getByRole('img', { name: /Lives over time/ }).waitFor();
});
