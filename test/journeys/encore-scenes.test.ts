import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import {
  accessCheckOf,
  button,
  DESKTOP,
  PHONE,
  pausedBattle,
  record,
  servePack,
  tileOnPage,
  useShelf,
} from '../browser/browser.fixture.ts';
import { inRepository } from '../cli/cli.fixture.ts';

const visit = useShelf({ hasSound: true });

const SIDEWAYS = { ...PHONE, viewport: { width: 640, height: 360 } };
/** Each is one note of this many seconds, longer than any effect, by which `listen` knows it. */
const TUNES = { title: 2, 'lights-out': 3, 'one-more': 4, 'empty-hall': 5, goodnight: 6, gig: 7 };

const shipped = (name) => readFileSync(inRepository(`packs/encore/${name}`), 'utf8');

/** Encore's look, words and scenes in a pack of Towers' own, with a show that is lost at once. */
const shortShow = (changes) => ({
  ...Object.fromEntries(
    [
      ...['towers', 'units', 'spells', 'look', 'words', 'scenes'].map((name) => `${name}.txt`),
      ...['vesper', 'tavi', 'marlo'].flatMap((name) => [`${name}.svg`, `portrait-${name}.svg`]),
      'backdrop.svg',
    ].map((name) => [name, shipped(name.endsWith('.svg') ? `art/${name}` : name)]),
  ),
  ...Object.fromEntries(
    Object.entries(TUNES).map(([name, seconds]) => [
      `${name}.mml`,
      `t60 q8 @flute c${'^4'.repeat(seconds - 1)}`,
    ]),
  ),
  'waves.txt':
    'level stage\nmap stage\nmusic gig\ngold 0\nlives 1\nrounds yes\nendless yes\nwave static 1 0.1\n',
  'stage.txt': '....\nL#CC\n....\n',
  ...changes,
});

function listen() {
  window.heard = [];
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...args) {
    if (this.buffer.duration >= 2) window.heard.push(Math.floor(this.buffer.duration));
    return start.apply(this, args);
  };
  const { play } = HTMLMediaElement.prototype;
  HTMLMediaElement.prototype.play = function () {
    window.file = this;
    return play.call(this);
  };
}

const expectTune = (page, name) =>
  expect.poll(() => page.evaluate(() => window.heard.at(-1))).toBe(TUNES[name]);

async function visitShortShow(options, changes) {
  const { url } = await servePack(changes, shortShow);
  return visit('#/towers', { url, before: listen, ...options });
}

async function lose(page) {
  await button(page, 'Start').click();
  await button(page, 'Give up').waitFor();
}

const face = (page) => page.locator('.soloist img').first().getAttribute('src');

/** How many pixels of a part of the page are close to a colour. */
async function pixelsOf(colour, page, clip) {
  const shot = [...(await page.screenshot({ clip }))];
  return page.evaluate(
    async ([shot, colour]) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(shot)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
      context.drawImage(image, 0, 0);
      const { data } = context.getImageData(0, 0, image.width, image.height);
      const isClose = (at) => colour.every((part, by) => Math.abs(data[at + by] - part) < 20);
      return data.filter((_, at) => at % 4 === 0 && isClose(at)).length;
    },
    [shot, colour],
  );
}

/** Ten seconds of silence, as a WAV file. */
function wav(name) {
  const [rate, samples] = [8000, 80_000];
  const buffer = Buffer.alloc(44 + samples, 128);
  buffer.write('RIFF....WAVEfmt ');
  buffer.writeUInt32LE(36 + samples, 4);
  [16, 0x10001, rate, rate, 0x80001].forEach((word, at) => {
    buffer.writeUInt32LE(word, 16 + 4 * at);
  });
  buffer.write('data', 36);
  buffer.writeUInt32LE(samples, 40);
  return { name, mimeType: 'audio/wav', buffer };
}

describe('the title', () => {
  test.each([
    ['Marlo', [0xff, 0xa6, 0x3c]],
    ['Tavi', [0x35, 0xd6, 0xee]],
  ])('keeps %s as the singer, who then stands on the stage', async (singer, hair) => {
    const page = await visit('#/encore', { reducedMotion: 'reduce' });
    await button(page, singer).click();
    const kept = { version: 1, singer: singer.toLowerCase() };
    await expect.poll(() => record(page, ['encore', 'singer'])).toEqual(kept);
    await page.reload();
    expect(await button(page, singer).getAttribute('aria-pressed')).toBe('true');

    await button(page, 'Start').click();
    await pausedBattle(page);
    const [x, y] = await tileOnPage(page, 26, 4.2);
    const head = { x, y, width: 34, height: 34 };
    await expect.poll(() => pixelsOf(hair, page, head)).toBeGreaterThan(20);
  });

  test('leaves a newer choice of singer untouched', async () => {
    const page = await visit('');
    await page.locator('.shelf-page').waitFor();
    const newer = { version: 2, singers: ['tavi'] };
    await record(page, ['encore', 'singer'], newer);
    await button(page, 'Play Encore').click();
    expect(await button(page, 'Vesper').getAttribute('aria-pressed')).toBe('true');
    await button(page, 'Marlo').click();
    expect(await record(page, ['encore', 'singer'])).toEqual(newer);
  });

  test('leads by keyboard through the credits and a goodbye to a wooden shelf', async () => {
    const page = await visitShortShow();
    const frame = () =>
      page.evaluate(() => getComputedStyle(document.body).getPropertyValue('--wood'));
    const focused = () => page.evaluate(() => document.activeElement.textContent);
    await expect.poll(focused).toBe('Start');
    expect(await frame()).toBe('#3a2a92');

    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('Enter');
    await page.getByText('are a made-up band').waitFor();
    await page.keyboard.press('Escape');
    await expect.poll(focused).toBe('Credits');
    await expectTune(page, 'title');

    for (const key of ['ArrowRight', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
    await expectTune(page, 'goodnight');
    await page.locator('.shelf-page').waitFor();
    expect(await frame()).toBe('#a9683a');
  });

  test('speaks the pack’s words in the player’s language', async () => {
    const page = await visit('#/encore', { locale: 'de-DE' });
    await page.getByText('Schlagzeug').waitFor();
    await button(page, 'Start').click();
    await button(page, 'Scheinwerfer').waitFor();
    expect(await page.locator('.bar').textContent()).toContain('Runde');
  });
});

describe('game over', () => {
  test('changes the face and the music under the pointer and the focus', async () => {
    const page = await visitShortShow();
    await lose(page);
    await page.mouse.move(0, 0);
    await expectTune(page, 'lights-out');
    const faces = [await face(page)];
    for (const [answer, tune] of [
      ['Try again', 'one-more'],
      ['Give up', 'empty-hall'],
    ]) {
      await button(page, answer).hover();
      await expectTune(page, tune);
      faces.push(await face(page));
    }
    expect(new Set(faces).size).toBe(3);

    // The mouse still lies on Give up.
    await page.keyboard.press('ArrowDown');
    await expectTune(page, 'one-more');
    expect(await face(page)).toBe(faces[1]);
    await page.keyboard.press('ArrowDown');
    await expectTune(page, 'empty-hall');
    await page.keyboard.press('ArrowDown');
    await expectTune(page, 'lights-out');
    expect(await face(page)).toBe(faces[0]);
  });

  test('tries again with the set, or gives up to a title with the best round', async () => {
    const page = await visitShortShow({ device: PHONE });
    await lose(page);
    await expectTune(page, 'lights-out');
    await page.evaluate(() => window.heard.splice(0));
    await button(page, 'Try again').tap();
    await expect.poll(() => page.evaluate(() => window.heard)).toContain(TUNES.gig);
    await button(page, 'Give up').tap();
    await page.getByText('Best: round 1').waitFor();
  });
});

describe('the player’s own music', () => {
  const pick = (page, files) => page.locator('input[accept]').setInputFiles(files);
  const broken = { name: '1 broken.mp3', mimeType: 'audio/mpeg', buffer: Buffer.from('no music') };

  test('plays in place of the tunes, past a file that is skipped with a note', async () => {
    const page = await visitShortShow();
    await button(page, 'Settings').click();
    await pick(page, [wav('2 quiet.wav'), broken]);
    const note = page.locator('.own-music [role=status]');
    await expect
      .poll(() => note.textContent())
      .toBe('1 file of yours is playing. “1 broken.mp3” cannot be played, and is skipped.');
    await expect.poll(() => page.evaluate(() => window.file.currentTime)).toBeGreaterThan(0);

    await page.evaluate(() => window.heard.splice(0));
    await button(page, 'Back to the game’s music').click();
    await expectTune(page, 'title');
    await expect.poll(() => page.evaluate(() => window.file.paused)).toBe(true);
  });

  test('can be a folder', async () => {
    const { url, pack } = await servePack({}, shortShow);
    pack.write('my songs/album/a.wav', wav().buffer);
    pack.write('my songs/b.wav', wav().buffer);
    pack.write('my songs/cover.png', '');
    const page = await visit('#/towers', { url });
    await button(page, 'Settings').click();
    const chooser = page.waitForEvent('filechooser');
    await button(page, 'Folder').click();
    await (await chooser).setFiles(pack.file('my songs'));
    await page.getByText('2 files of yours are playing in turn. “cover.png” cannot').waitFor();
  });

  test('is not offered by a pack that does not allow it', async () => {
    const page = await visit('#/towers');
    await button(page, 'Settings').click();
    await page.getByText('Language').waitFor();
    expect(await page.locator('.own-music').count()).toBe(0);
  });
});

test('a bad message is listed with its line', async () => {
  const { url, pack } = await servePack({}, shortShow);
  pack.write('words.txt', 'words en\n  waveNumber Round {wave\n');
  const page = await visit('#/towers', { url });
  await page.locator('.problem-page').waitFor();
  expect(await page.locator('.problem-page li').textContent()).toMatch(/words\.txt:2.*well-formed/);
});

test.each(['de', 'es', 'fr', 'it'])(
  'the title’s buttons hold their words in %s',
  async (locale) => {
    const page = await visit('#/encore', { device: SIDEWAYS, locale, reducedMotion: 'reduce' });
    await page.locator('.marquee').waitFor();
    const spilling = await page.locator('.marquee nav button').evaluateAll(async (buttons) => {
      await document.fonts.ready;
      return buttons.map((each) => each.scrollWidth > each.clientWidth);
    });
    expect(spilling).toEqual([false, false, false, false]);
  },
);

test.each([
  ['a desktop', DESKTOP],
  ['a phone', PHONE],
  ['a phone on its side', SIDEWAYS],
])('every scene fits %s, and axe finds nothing serious', async (_, device) => {
  const scenes = shipped('scenes.txt').replace('seconds 4', 'seconds 30');
  const page = await visitShortShow({ device, reducedMotion: 'reduce' }, { 'scenes.txt': scenes });
  const checkAccess = await accessCheckOf(page);
  async function check(scene) {
    await checkAccess(scene, page.locator(scene));
    const misfits = await page.locator(`${scene} button`).evaluateAll((buttons) =>
      buttons
        .filter((each) => {
          const { left, top, right, bottom, width, height } = each.getBoundingClientRect();
          const isInside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
          return !isInside || Math.min(width, height) < 44;
        })
        .map((each) => each.textContent || each.title),
    );
    expect([scene, ...misfits]).toEqual([scene]);
  }

  await check('.marquee');
  await button(page, 'Credits').click();
  await check('.credits');
  await button(page, 'Back').click();
  await button(page, 'Settings').click();
  await checkAccess('settings', page.locator('.own-music'));
  await button(page, 'Close').click();
  await lose(page);
  await check('.game-over');
  await button(page, 'Give up').click();
  await button(page, 'Quit').click();
  await check('.goodbye');
  await button(page, 'Skip').click();
  await page.locator('.shelf-page').waitFor({ timeout: 10_000 });
});
