// Takes the shelf's covers and the docs' screenshots from the built games.
// Run `npm run build`, then `npm run source -- scripts/pictures.ts [GAME...]`.
import { readFileSync, writeFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { moveBot, recordSave, seatBot, startPlay } from '../src/core/index.ts';
import { writeReplayLink } from '../src/formats/index.ts';
import { tactics } from '../src/games/tactics/game.ts';
import { shippedPack } from '../src/games/tactics/rules/battle.fixture.ts';
import { towers } from '../src/games/towers/game.ts';
import { shippedLevels } from '../src/games/towers/rules/battle.fixture.ts';
import { TICK_PARTS, TICKS_PER_SECOND } from '../src/games/towers/rules/level.ts';
import { SHELF } from '../src/shelf/shelf.ts';
import { clickTile, record, tileOnPage } from '../test/browser/page.fixture.ts';
import { inRepository, serve } from '../test/cli/cli.fixture.ts';
import { launchChromium } from './chromium.js';

/** Each tower's tile, its kind, and how often it is upgraded. */
const TOWERS = [
  [6, 8, 'archer', 0],
  [3, 11, 'archer', 1],
  [6, 13, 'cannon', 0],
  [10, 12, 'archer', 1],
  [13, 9, 'cannon', 2],
  [10, 7, 'archer', 2],
  [16, 5, 'archer', 1],
  [20, 5, 'frost', 2],
  [15, 13, 'cannon', 1],
  [24, 9, 'archer', 0],
  [18, 15, 'archer', 2],
  [27, 15, 'frost', 0],
  [29, 12, 'archer', 1],
] as const;
/** The slowest go first, so that the others have spread out when they meet. */
const MARCH = [
  ['troll', 2, 6],
  ['orc', 5, 2.2],
  ['troll', 1, 4],
  ['orc', 12, 2],
  ['wolf', 12, 1.2],
] as const;

async function stagedBattle() {
  const [level] = await shippedLevels();
  const { data } = level;
  const groups = MARCH.map(([unit, count, seconds]) => ({
    unit,
    count,
    interval: Math.round(seconds * TICKS_PER_SECOND * TICK_PARTS),
  }));
  const staged = { ...data, gold: 1650, road: 16, waves: [groups, ...data.waves.slice(1)] };
  const play = startPlay(towers, { ...level, data: staged });
  const { match } = play;
  for (const [x, y, tower, upgrades] of TOWERS) {
    const refusal = match.submit({ type: 'build', at: [x, y], tower });
    if (refusal) throw new Error(`The ${tower} at (${x}, ${y}) is refused with "${refusal}".`);
    for (let stage = 0; stage < upgrades; stage++) match.submit({ type: 'upgrade', at: [x, y] });
  }
  match.submit({ type: 'call-wave' });
  match.advance(53 * TICKS_PER_SECOND);
  return play;
}

/** The third battle, just before the first attack that walks to its target. */
async function clashOfTactics() {
  const play = startPlay(tactics, (await shippedPack()).levels[2]);
  const bot = seatBot(play, tactics.bots[0]);
  const { match } = play;
  for (;;) {
    const attack = bot.choose(match.state, match.toMove);
    const isFresh = match.state.units.every((unit) => unit.hasActed || !unit.hasMoved);
    if (attack?.type === 'attack' && match.toMove === 0 && isFresh) return { play, attack };
    if (!moveBot(match, bot)) throw new Error('The battle ended without a clash.');
  }
}

/** Saves what the page shows, under a path in the repository. */
type Shoot = (path: string) => Promise<void>;

async function ofTowers(page: Page, shoot: Shoot) {
  const save = recordSave(await stagedBattle());
  await record(page, ['towers', 'under-way', '1', 'road'], { version: 1, savedAt: 0, save });
  await page.goto(`${shelf.url}#/towers/1/road/continue`);
  await page.getByRole('button', { name: 'Resume' }).click();
  await page.waitForTimeout(2500);
  await page.mouse.click(...(await tileOnPage(page, 22, 13)));
  await page.waitForTimeout(400);
  await shoot('docs/towers.webp');

  await page.addStyleTag({ content: '.battle-screen { display: none }' });
  await page.mouse.move(...(await tileOnPage(page, 7, 8)));
  await page.mouse.wheel(0, -330);
  await page.dispatchEvent('.field', 'pointerleave');
  await page.waitForTimeout(2500);
  await shoot('src/app/covers/towers.webp');
}

async function ofTactics(page: Page, shoot: Shoot) {
  const { play, attack } = await clashOfTactics();
  const clash = { version: 1, savedAt: 0, save: recordSave(play) };
  await record(page, ['tactics', 'under-way', play.level.id, play.mode], clash);
  await page.goto(`${shelf.url}#/tactics/${play.level.id}`);
  await page.reload();
  await page.locator('[data-turn=player] .bar').waitFor();
  for (const [x, y] of [attack.from, attack.target]) await clickTile(page, x, y);
  await page.waitForTimeout(2500);
  await shoot('docs/tactics.webp');

  await page.goto(`${shelf.url}#/tactics`);
  await page.locator('.logo').waitFor();
  await page.addStyleTag({
    content: '.title-screen { display: none } .likeness { margin-left: 46vw }',
  });
  await page.waitForTimeout(1500);
  await shoot('src/app/covers/tactics.webp');
}

/** In the order in which they are built, each as soon as there is gold for it. */
const RIG = [
  ['medium', 13, 8],
  ['light', 9, 9],
  ['medium', 6, 8],
  ['light', 15, 10],
  ['heavy', 18, 10],
  ['heavy', 9, 6],
  ['light', 17, 6],
  ['medium', 22, 10],
  ['heavy', 21, 13],
  ['light', 25, 10],
  ['medium', 15, 4],
  ['light', 6, 12],
] as const;

/** A show some way in, in the thick of a round. */
async function showOfEncore() {
  const [level] = await shippedLevels('encore');
  const play = startPlay({ ...towers, id: 'encore' }, level);
  const { match } = play;
  for (const [tower, x, y] of RIG) {
    const build = () => match.submit({ type: 'build', at: [x, y], tower });
    let refusal = build();
    for (; refusal === 'too-dear'; refusal = build()) match.advance(TICKS_PER_SECOND);
    if (refusal) throw new Error(`The ${tower} at (${x}, ${y}) is refused with "${refusal}".`);
  }
  while (match.state.enemies.count < 13) {
    if (match.outcome) throw new Error('The show ended before it was in full swing.');
    match.advance(1);
  }
  return play;
}

async function ofEncore(page: Page, shoot: Shoot) {
  const save = recordSave(await showOfEncore());
  await record(page, ['encore', 'under-way', 'stage', 'road'], { version: 1, savedAt: 0, save });
  await page.goto(`${shelf.url}#/encore/stage/road/continue`);
  await page.getByRole('button', { name: 'Resume' }).click();
  await page.waitForTimeout(1200);
  await shoot('docs/encore.webp');

  await page.setViewportSize({ width: 1152, height: 440 });
  await page.goto(`${shelf.url}#/encore`);
  await page.getByRole('button', { name: 'Credits' }).click();
  await page.addStyleTag({
    content: `.credits .panel, .blink { display: none !important }
      .interlude.credits .line-up { display: flex; position: absolute; inset: 60px 80px 0 auto; width: 780px; margin: 0 }`,
  });
  await page.waitForTimeout(1500);
  await shoot('src/app/covers/encore.webp');
}

/** The title's board, close up and to the right of where the shelf writes the name. */
async function ofBoardGame(page: Page, shoot: Shoot, id: string) {
  await page.setViewportSize({ width: 1152, height: 400 });
  await page.goto(`${shelf.url}#/${id}`);
  await page.locator('.showcase').waitFor();
  await page.addStyleTag({
    content: `.title-screen > :not(.showcase) { display: none }
      .board-game .showcase { inset: -170px 0 auto auto; width: 760px; height: 760px }
      .board-game .showcase > .onlooker.onlooker { inset: 195px auto auto -150px; width: 230px }
      .onlooker:nth-last-child(${id === 'checkers' ? 1 : 2}) { display: none }`,
  });
  await page.waitForTimeout(1500);
  await shoot(`src/app/covers/${id}.webp`);
}

async function ofCheckers(page: Page, shoot: Shoot, id: string) {
  const replay = JSON.parse(readFileSync(inRepository('test/replays/checkers-8x8.json'), 'utf8'));
  const press = (name: string) => page.getByRole('button', { name, exact: true }).first().click();
  await page.goto(`${shelf.url}#/replay/${writeReplayLink(replay)}`);
  await press('Review');
  await page.getByText(/^Judged/).waitFor();
  await page.getByText(/^Judged/).waitFor({ state: 'detached', timeout: 120_000 });
  await press('First mistake');
  await page.waitForTimeout(1500);
  await shoot('docs/checkers.webp');
  await ofBoardGame(page, shoot, id);
}

/** What the bot plays behind the title. */
async function ofArcadeGame(page: Page, shoot: Shoot, id: string) {
  await page.setViewportSize({ width: 640, height: 384 });
  await page.goto(`${shelf.url}#/${id}`);
  await page.locator('.logo').waitFor();
  await page.addStyleTag({ content: '.title-screen { display: none }' });
  await page.waitForTimeout(7000);
  await shoot(`src/app/covers/${id}.webp`);
}

/** Each picture, its place in hundredths of the cover, its width and its turn. A real game is too empty. */
const ROCKS_COVER = [
  ['boulder', 68, 8, 27, 20],
  ['rock', 84, 62, 14, 70],
  ['rock', 4, 6, 12, 0],
  ['pebble', 60, 66, 7, 0],
  ['pebble', 44, 8, 6, 90],
  ['bolt', 47, 39, 8, -15],
  ['bolt', 58, 34, 8, -15],
  ['bubble', 14, 26, 30, 0],
  ['ship', 17, 35, 25, -15],
] as const;

async function ofRocks(page: Page, shoot: Shoot) {
  const address = (name: string) =>
    `data:image/svg+xml;base64,${readFileSync(inRepository(`packs/rocks/art/${name}.svg`), 'base64')}`;
  const pictures = ROCKS_COVER.map(
    ([name, x, y, width, turn]) =>
      `<img src="${address(name)}" style="position: fixed; left: ${x}%; top: ${y}%; width: ${width}%; rotate: ${turn}deg">`,
  );
  await page.setViewportSize({ width: 640, height: 384 });
  await page.goto('about:blank');
  await page.setContent(
    `<html style="height: 100%; background: url(${address('nebula')}) center / cover">${pictures.join('')}`,
  );
  await shoot('src/app/covers/rocks.webp');
}

/** Their titles show no play, or a poor one, so their covers are screenshots of a chosen moment. */
const POSED = ['jumper', 'quest', 'jigsaw', 'homework', 'starfish-3d'];

const PICTURES: Record<string, (page: Page, shoot: Shoot, id: string) => Promise<void>> = {
  towers: ofTowers,
  encore: ofEncore,
  tactics: ofTactics,
  dots: ofBoardGame,
  checkers: ofCheckers,
  'tic-tac-toe': ofBoardGame,
  ...Object.fromEntries(
    SHELF.filter(({ id, kind }) => kind === 'arcade' && !POSED.includes(id)).map(({ id }) => [
      id,
      ofArcadeGame,
    ]),
  ),
  rocks: ofRocks,
};

const [browser, shelf] = await Promise.all([launchChromium(), serve()]);
try {
  for (const id of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PICTURES)) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    const tools = await page.context().newCDPSession(page);
    const shoot = async (path: string) => {
      const { data } = await tools.send('Page.captureScreenshot', { format: 'webp', quality: 88 });
      writeFileSync(inRepository(path), data, 'base64');
    };
    await page.goto(shelf.url);
    await page.locator('.shelf-page').waitFor();
    await PICTURES[id](page, shoot, id);
    await page.close();
  }
} finally {
  shelf.stop();
  await browser.close();
}
