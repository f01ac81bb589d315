// The promise is about real seconds, so this is the one test that reads the clock.
import { setTimeout as pass } from 'node:timers/promises';
import { recordSave, resumeSave, run, seatBot, startPlay } from 'gridwright/core';
import { randomBelow, seedRandom } from 'gridwright/math';
import { expect, it } from 'vitest';
import { shippedPack } from '../../src/cli/pack-folder.ts';
import { openReplay } from '../../src/core/replay.ts';
import { dots } from '../../src/games/dots/game.ts';
import { openPack } from '../../src/shelf/open-pack.ts';
import { onShelf } from '../../src/shelf/shelf.ts';
import { inPhase } from '../browser/arcade.fixture.ts';
import { spot } from '../browser/board-games.fixture.ts';
import { button, clickTile, record } from '../browser/page.fixture.ts';
import { playersTurn } from '../browser/tactics.fixture.ts';
import { storedReplay } from '../replays.fixture.ts';
import { sample } from '../stored/samples.fixture.ts';
import { useMortalBrowser } from './killing.fixture.ts';

const MOST_LOST_MS = 2000;
const start = useMortalBrowser();

const stage = (page, [pack, level, mode], save) =>
  record(page, [pack, 'under-way', level, mode], { version: 1, savedAt: 0, save });

/** The ticks and commands of the match on the screen, as the debug panel has them. */
async function stepsOf(page) {
  const [tick, commands] = (await page.locator('[data-tick]').textContent()).match(/\d+/g);
  return Number(tick) + Number(commands);
}

async function shippedPlay(id, level, mode, change) {
  const { game, contents } = await openPack(shippedPack(id), shippedPack);
  const found = contents.levels.find((one) => one.id === level);
  return startPlay(game, change ? { ...found, data: { ...found.data, ...change } } : found, {
    mode,
  });
}

const battle = (id, level, prepare) => ({
  place: [id, level, 'road'],
  async save() {
    const play = await shippedPlay(id, level, 'road', { lives: 1000 });
    prepare(play);
    return recordSave(play);
  },
  ready: (page) => button(page, 'Resume').waitFor(),
  begin: (page) => page.keyboard.press('p'),
});
const callWave = ({ match }) => match.submit({ type: 'call-wave' });

const arcade = (id, level) => ({
  place: [id, level, 'normal'],
  async save() {
    const play = await shippedPlay(id, level, 'normal');
    play.match.advance(1);
    return recordSave(play);
  },
  ready: (page) => inPhase(page, 'waiting'),
  async begin(page) {
    await page.keyboard.down('ArrowLeft');
    await inPhase(page, 'playing');
    await page.keyboard.up('ArrowLeft');
  },
});

const PLAYS = {
  Towers: battle('towers', '1', callWave),
  Encore: battle('encore', 'stage', callWave),
  'The Horde': battle('towers', 'horde', (play) => {
    const bot = seatBot(
      play,
      play.game.bots.find(({ name }) => name === 'plain'),
    );
    while (play.match.state.enemies.count < 20_000)
      run(play.match, { bot, ticks: play.match.tick + 120 });
  }),
  Starfish: arcade('starfish', 'reef'),
  Jumper: arcade('jumper', 'meadow'),
  "Tactics' campaign": {
    place: ['tactics', 'campaign', 'story'],
    save: () => sample('campaign/v1/battle.json'),
    // A party that only ends its turns soon falls.
    isShort: true,
    ready: playersTurn,
    async act(page) {
      for (const name of ['Skip', 'End turn']) {
        const [one] = await button(page, name).all();
        await one?.click({ timeout: 300, force: true }).catch(() => {});
      }
    },
  },
  'Dots and Boxes': {
    place: ['dots', '10x10', 'standard'],
    async save() {
      const play = startPlay(dots, { id: '10x10', data: { columns: 10, rows: 10 } });
      const seats = [
        { who: 'guest-1', name: '', colour: 'red' },
        { who: 'guest-2', name: '', colour: 'blue' },
      ];
      return { version: 1, seats, play: recordSave(play) };
    },
    ready: (page) => spot(page, 'H0,0').waitFor(),
    async act(page, steps) {
      const [way, at] = steps < 110 ? ['H', steps] : ['V', steps - 110];
      await spot(page, `${way}${at % 10},${Math.floor(at / 10)}`).press('Enter');
      await expect.poll(() => stepsOf(page), { timeout: 60_000 }).toBe(steps + 1);
    },
  },
};

/** Plays and kills in turn, each time going on from what was saved. Gives the milliseconds lost. */
async function lossesOf({ place, save, ready, begin, act, isShort }, lifetimes, before) {
  let browser = await start(before);
  await stage(browser.page, place, await save());
  async function goOn({ page, go }) {
    await go(`#/${place.join('/')}/continue`);
    await ready(page);
    await page.keyboard.press('F2');
    return stepsOf(page);
  }

  const losses = [];
  let kept = await goOn(browser);
  for (const lifetime of lifetimes) {
    const { page, kill } = browser;
    const seen = [];
    await begin?.(page);
    let isAlive = true;
    const watching = (async () => {
      for (; isAlive; await pass(50)) {
        seen.push({ steps: await stepsOf(page), at: performance.now() });
        await act?.(page, seen.at(-1).steps);
      }
    })().catch((error) => isAlive && error);
    await expect.poll(() => seen.at(-1)?.steps, { timeout: 120_000 }).toBeGreaterThan(kept);
    await pass(lifetime);
    isAlive = false;
    const death = await kill();
    expect(await watching).toBeFalsy();

    browser = await start(before);
    const earlier = kept;
    kept = await goOn(browser);
    expect(kept).toBeGreaterThanOrEqual(earlier);
    losses.push(Math.round(death - (seen.find(({ steps }) => steps > kept)?.at ?? death)));
    if (isShort) {
      await browser.go('#/');
      await browser.page.locator('.shelf-page').waitFor();
      await stage(browser.page, place, await save());
      kept = await goOn(browser);
    }
  }
  return losses;
}

it.each([
  ['Towers', 7, 1],
  ['Encore', 6, 2],
  ['The Horde', 3, 3],
  ["Tactics' campaign", 6, 4],
  ['Dots and Boxes', 6, 5],
  ['Starfish', 4, 6],
  ['Jumper', 3, 7],
])('loses two seconds of %s at most, in %i kills', async (name, kills, seed) => {
  const random = seedRandom(seed);
  const lifetimes = Array.from({ length: kills }, () => 1500 + randomBelow(random, 3000));
  const losses = await lossesOf(PLAYS[name], lifetimes);
  console.log(`${name}: ${losses.join(', ')} ms lost`);
  expect(Math.max(...losses)).toBeLessThanOrEqual(MOST_LOST_MS);
});

it('would see it if saving were slow', async () => {
  function slowDown() {
    const { setInterval } = window;
    window.setInterval = (work, ms) => setInterval(work, ms === 1000 ? 600_000 : ms);
  }
  const [lost] = await lossesOf(PLAYS.Starfish, [3000], slowDown);
  expect(lost).toBeGreaterThan(MOST_LOST_MS);
});

/** A stored replay's play, cut off at a moment. */
async function playAt(name, momentOf) {
  const replay = storedReplay(name);
  const opening = openReplay((await onShelf(replay.game).headless()).game, replay, name);
  let step = opening.next();
  while (!step.done) step = opening.next();
  step.value.match.seek(momentOf(replay.end));
  step.value.match.branch();
  return step.value;
}

const reach = (page, steps) =>
  expect
    .poll(() => stepsOf(page), { timeout: 120_000, interval: 10 })
    .toBeGreaterThanOrEqual(steps);
const stepsIn = (name) => storedReplay(name).end.tick + storedReplay(name).end.commands;

const ENDS = {
  Towers: {
    play: () => playAt('towers-1-road', ({ tick, commands }) => ({ tick: tick - 20, commands })),
    async finish(page) {
      await button(page, 'Resume').waitFor();
      await page.keyboard.press('F2');
      await page.keyboard.press('p');
      await reach(page, stepsIn('towers-1-road'));
    },
  },
  Tactics: {
    play: () => playAt('tactics-1-normal', ({ commands }) => ({ tick: 0, commands: commands - 1 })),
    async finish(page) {
      const [, , { target }] = storedReplay('tactics-1-normal').log.at(-1);
      await playersTurn(page);
      // The unit has moved, so it is in hand, with its menu open.
      await page.locator('.anchored-menu .ribbon').click({ button: 'right' });
      await clickTile(page, ...target);
      await page
        .locator('.anchored-menu')
        .getByRole('button', { name: /^Attack/ })
        .first()
        .click();
    },
  },
  Rain: {
    async play() {
      const play = await shippedPlay('rain', '1', 'normal');
      run(play.match, { bot: seatBot(play, play.game.bots[0]), ticks: 3600 });
      const { now } = play.match;
      while (!play.match.outcome) play.match.advance(1);
      const end = play.match.tick;
      // Played anew, as a score that needed rewinding is not kept.
      const again = await shippedPlay('rain', '1', 'normal');
      run(again.match, { bot: seatBot(again, again.game.bots[0]), ticks: now.tick });
      again.match.advance(end - now.tick - 20);
      return again;
    },
    async finish(page) {
      await inPhase(page, 'waiting');
      await page.keyboard.press('ArrowLeft');
      await inPhase(page, 'over');
    },
  },
};

it.each([
  ['Towers', 8],
  ['Tactics', 9],
  ['Rain', 10],
])('loses no score of %s, in 5 kills just after the end', async (name, seed) => {
  const random = seedRandom(seed);
  const play = await ENDS[name].play();
  const place = [play.game.id, play.level.id, play.mode];
  const [pack, level, mode] = place;
  // One that the page refused would leave it with a new play.
  expect(resumeSave(play.game, recordSave(play), 'save').match.hash()).toBe(play.match.hash());
  const found = [];
  let browser = await start();
  for (const within of [1, 50, 300, 1500, 5000]) {
    await record(browser.page, [pack, 'progress'], { version: 1, best: [] });
    await stage(browser.page, place, recordSave(play));
    await browser.go(`#/${place.join('/')}/continue`);
    await ENDS[name].finish(browser.page);
    const end = performance.now();
    await pass(within / 2 + randomBelow(random, within) / 2);
    const sinceEnd = Math.round((await browser.kill()) - end);

    browser = await start();
    const { best } = await record(browser.page, [pack, 'progress']);
    found.push(`${best.length > 0 ? 'the score' : 'the play'} after ${sinceEnd} ms`);
    if (best.length > 0) expect(best).toMatchObject([{ level, mode }]);
    else {
      // The last moment is lost like any other, and can be played again.
      expect(sinceEnd, found.join(', ')).toBeLessThanOrEqual(MOST_LOST_MS);
      expect(await record(browser.page, [pack, 'under-way', level, mode])).toHaveProperty(
        'save.snapshot',
      );
    }
  }
  console.log(`${name}: ${found.join(', ')}`);
  expect(found.at(-1)).toMatch(/^the score/);
});
