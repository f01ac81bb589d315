import type { Browser, Page } from 'playwright-core';
import { build } from 'vite';
import { inRepository } from '../test/cli/cli.fixture.ts';

/** A module of `bench/` as one script, which puts its exports on `window` under a name. */
export async function bundle(file: string, name = 'bench'): Promise<string> {
  const lib = { entry: inRepository(`bench/${file}`), name, formats: ['iife'] };
  const [{ output }] = await build({
    ...{ configFile: false, logLevel: 'error', resolve: { conditions: ['gridwright-source'] } },
    build: { write: false, lib },
  });
  return output[0].code;
}

/** No server is asked for it. Its isolation gives it a finer clock. */
const EMPTY_PAGE = {
  contentType: 'text/html',
  headers: {
    'Cross-Origin-Opener-Policy': 'same-origin',
    'Cross-Origin-Embedder-Policy': 'require-corp',
  },
  body: '<body style="margin: 0; height: 100vh; overflow: hidden"></body>',
};

/** An empty page of 800 × 480 that has run some scripts. */
export async function pageWith(
  browser: Browser,
  renderer: string,
  scripts: string[],
): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 800, height: 480 } });
  await page.route('**', (route) => route.fulfill(EMPTY_PAGE));
  await page.goto(`http://localhost/?renderer=${renderer}`);
  for (const content of scripts) await page.addScriptTag({ content });
  return page;
}
