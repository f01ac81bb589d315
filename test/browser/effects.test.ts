import { decode } from 'fast-png';
import { expect, it } from 'vitest';
import { accessCheckOf, PHONE, useShelf } from './browser.fixture.ts';

const visit = useShelf();
const STILL = { device: { viewport: { width: 720, height: 480 } }, reducedMotion: 'reduce' };
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

/** Polls how many of the preview's pixels are pure green, as none of its art is. */
const expectGreen = (page) =>
  expect.poll(
    async () => {
      const { data, channels } = decode(await page.locator('.pane').screenshot());
      let count = 0;
      for (let at = 0; at < data.length; at += channels)
        if (data[at] < 20 && data[at + 1] > 235 && data[at + 2] < 20) count++;
      return count;
    },
    { timeout: 30_000 },
  );

it("is on the shelf, and tries a shader and the visitor's own, whose faults it shows", async () => {
  const page = await visit('#/', STILL);
  await page
    .locator('.of-arcade .game-box:last-child')
    .getByRole('button', { name: 'Open Effects' })
    .click();
  await press(page, 'Outline');
  await page.getByLabel('Colour').fill('#00ff00');
  await expectGreen(page).toBeGreaterThan(1000);
  await press(page, 'None');
  await expectGreen(page).toBe(0);

  await press(page, 'Your own');
  const source = page.getByLabel('Your shader');
  await source.fill('vec4 shade(vec2 at) {\n  return vec4(0, 1, 0, 1) * picture(at).a;\n}');
  await expectGreen(page).toBeGreaterThan(5000);
  await source.fill('vec4 shade(vec2 at) {\n  return oops;\n}');
  const check = await accessCheckOf(page);
  await check('shaders', page.getByRole('alert').getByText("Line 2: 'oops'"));
  await expectGreen(page).toBeGreaterThan(5000);
});

it('edits an emitter with sliders, and copies its data', async () => {
  const page = await visit('#/effects', {
    ...STILL,
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await press(page, 'Particles');
  await press(page, 'Gust');
  await page.getByLabel('At once').press('ArrowRight');
  const size = page.getByRole('group', { name: 'Size' });
  await size.locator('summary').click();
  await size.getByLabel('Most').fill('2');
  await size.getByRole('switch').click();
  await size.getByLabel('At 100%').fill('0');
  await (await accessCheckOf(page))('particles', size);
  await page.locator('summary', { hasText: 'Colour' }).click();
  await page.getByLabel('Colour 2').fill('#00ff00');
  await expectGreen(page).toBeGreaterThan(200);

  await press(page, 'Copy');
  await page.getByText('Copied.').waitFor();
  const code = await page.evaluate(() => navigator.clipboard.readText());
  expect(new Function(`return ${code}`)()).toMatchObject({
    ...{ picture: 'leaf', count: 51, size: [0.7, 2], tints: [0xb4d655, 0x00ff00, 0xff9466] },
    curves: { size: [1, 1, 1, 0] },
  });
});

it('fits a phone in German, and says when shaders cannot be drawn', async () => {
  const page = await visit('?renderer=canvas#/effects', { device: PHONE, locale: 'de' });
  await page.getByText('Ohne WebGL').waitFor();
  const misfits = await page.locator('.effects :is(button, input)').evaluateAll((all) =>
    all
      .filter((one) => {
        const { left, right, height } = one.getBoundingClientRect();
        return left < 0 || right > innerWidth || height < 44;
      })
      .map((one) => one.outerHTML),
  );
  expect(misfits).toEqual([]);
});
