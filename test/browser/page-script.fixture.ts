import { build } from 'vite';
import { afterAll, beforeAll } from 'vitest';
import { launchChromium } from '../../scripts/chromium.js';
import { inRepository } from '../cli/cli.fixture.ts';

/** A page for each renderer, with an element of a size, and a module of this folder as `window.tested`. */
export function usePagesWith(file, width, height) {
  const pages = {};
  let browser;
  beforeAll(async () => {
    const entry = inRepository(`test/browser/${file}`);
    const [{ output }] = await build({
      ...{ configFile: false, logLevel: 'error', resolve: { conditions: ['gridwright-source'] } },
      build: { write: false, minify: false, lib: { entry, name: 'tested', formats: ['iife'] } },
    });
    browser = await launchChromium();
    for (const renderer of ['canvas', 'webgl']) {
      const page = await browser.newPage();
      await page.goto(`about:blank?renderer=${renderer}`);
      await page.setContent(`<div style="width: ${width}px; height: ${height}px"></div>`);
      await page.addScriptTag({ content: output[0].code });
      pages[renderer] = page;
    }
  });
  afterAll(() => browser?.close());
  return pages;
}
