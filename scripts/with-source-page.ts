import { fileURLToPath } from 'node:url';
import type { Page } from 'playwright-core';
import { createServer, defaultClientConditions } from 'vite';
import { launchChromium } from './chromium.js';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** Lends a page in which `import('/src/…')` gives a module of the source. */
export async function withSourcePage(use: (page: Page) => Promise<void>): Promise<void> {
  const server = await createServer({
    root: ROOT,
    configFile: false,
    // A cache of its own leaves a running `npm run dev` undisturbed.
    cacheDir: 'node_modules/.vite-scripts',
    resolve: { conditions: ['gridwright-source', ...defaultClientConditions] },
    optimizeDeps: { noDiscovery: true },
    server: { port: 0, watch: null },
  });
  try {
    await server.listen();
    const browser = await launchChromium();
    try {
      const page = await browser.newPage();
      // Any page of the server's origin will do, and a module's own text is one.
      await page.goto(new URL('/src/math/index.ts', server.resolvedUrls?.local[0]).href);
      await use(page);
    } finally {
      await browser.close();
    }
  } finally {
    await server.close();
  }
}
