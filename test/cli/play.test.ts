import { get } from 'node:http';
import { unzipSync } from 'fflate';
import { expect, it, onTestFinished } from 'vitest';
import { folderOf, gridwright, serve, smallPack } from './cli.fixture.ts';

async function served(...args) {
  const server = await serve(...args);
  onTestFinished(server.stop);
  return server.url;
}

/** Unlike `fetch`, this sends a path as it is written. */
function statusOf(url, path) {
  return new Promise((resolve, reject) => {
    get(url, { path }, (response) => resolve(response.resume().statusCode)).on('error', reject);
  });
}

it('serves the shelf on loopback, and nothing from outside the app', async () => {
  const url = await served();
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect(await (await fetch(url)).text()).toContain('<title>Gridwright</title>');
  for (const path of ['/../cli/main.js', '/%2e%2e/%2e%2e/package.json', '/own-pack.zip', '/%']) {
    expect(await statusOf(url, path)).toBe(404);
  }
});

it("serves a pack's files as they are at each request, without its clutter", async () => {
  const pack = folderOf(smallPack({ '.env': 'secret', 'notes.docx': 'private' }));
  onTestFinished(pack.remove);
  const url = await served(pack.path);
  pack.write('map2.txt', 'L.C');

  const files = unzipSync(new Uint8Array(await (await fetch(`${url}own-pack.zip`)).arrayBuffer()));
  expect(Object.keys(files).sort()).toEqual([
    'map1.txt',
    'map2.txt',
    'towers.txt',
    'units.txt',
    'waves.txt',
  ]);
});

it('says so when the port asked for is taken', async () => {
  const { port } = new URL(await served());
  const { status, stderr } = gridwright('play', '--port', port, '--no-open');
  expect([status, stderr]).toEqual([1, expect.stringContaining('the port is in use')]);
});
