// Ways to look at and work a page of the game, for tests and for scripts.

export const button = (page, name) => page.getByRole('button', { name });

export const nextFrames = (page) =>
  page.evaluate(() => {
    dispatchEvent(new Event('hurry'));
    return new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  });

/** Waits for a battle, and stops its clock so that nothing depends on the frame rate. */
export async function pausedBattle(page) {
  await button(page, 'Pause').waitFor();
  await page.keyboard.press('p');
  await button(page, 'Resume').waitFor();
}

export async function viewOf(page) {
  await nextFrames(page);
  const [x, y, zoom] = (await page.getAttribute('.field', 'data-view')).split(' ').map(Number);
  return { x, y, zoom };
}

/** Where a tile's centre is on the page. */
export async function tileOnPage(page, x, y) {
  const view = await viewOf(page);
  return [(x + 0.5 - view.x) * view.zoom, (y + 0.5 - view.y) * view.zoom];
}

export const clickTile = async (page, x, y) => page.mouse.click(...(await tileOnPage(page, x, y)));
export const tapTile = async (page, x, y) =>
  page.touchscreen.tap(...(await tileOnPage(page, x, y)));

/** Reads a record of the page's database, or writes it. */
export function record(page, key, ...value) {
  return page.evaluate(
    ([address, value]) =>
      new Promise((resolve) => {
        const opening = indexedDB.open('gridwright');
        opening.onsuccess = () => {
          const transaction = opening.result.transaction('records', 'readwrite');
          const records = transaction.objectStore('records');
          const request = value.length > 0 ? records.put(value[0], address) : records.get(address);
          transaction.oncomplete = () => resolve(request.result);
          opening.result.close();
        };
      }),
    [JSON.stringify([...key, 0]), value],
  );
}

export async function buildArcher(page, x = 6, y = 8) {
  await clickTile(page, x, y);
  await button(page, /^Archer/).click();
}

/** Tells the page that its tab is hidden or shown, which a headless browser never does. */
export const setHidden = (page, value) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, value);

/** For `before`: `window.voices` counts the sounds that were started, and `window.sounding` has those that go on. */
export function countVoices() {
  const { start } = AudioBufferSourceNode.prototype;
  window.voices = 0;
  window.sounding = new Set();
  AudioBufferSourceNode.prototype.start = function (...values) {
    const voice = ++window.voices;
    window.sounding.add(voice);
    this.addEventListener('ended', () => window.sounding.delete(voice));
    start.apply(this, values);
  };
}
