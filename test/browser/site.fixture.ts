import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { expect, onTestFinished } from 'vitest';
import { folderOf, gridwright } from '../cli/cli.fixture.ts';

/** A host for one test, with a built game, or else the shelf, in its folder `my game`, and a page that has installed that. */
export async function installedGame(visit, game) {
  const desk = folderOf({});
  const host = { isOnline: true };
  function publish(target) {
    rmSync(desk.file('my game'), { recursive: true, force: true });
    expect(
      gridwright('build', ...(target ? [target] : []), '--out', desk.file('my game')).status,
    ).toBe(0);
  }
  publish(game);
  const serve = sirv(desk.path, { dev: true });
  const server = createServer((request, response) =>
    host.isOnline ? serve(request, response) : response.destroy(),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    desk.remove();
  });
  const url = `http://127.0.0.1:${server.address().port}/my%20game/`;
  const page = await visit('', { url, serviceWorkers: 'allow' });
  await installed(page);
  return { desk, host, page, url, publish };
}

/** Waits until a service worker answers for the page. */
export const installed = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
