import { symlinkSync } from 'node:fs';
import { get } from 'node:http';
import { networkInterfaces } from 'node:os';
import { unzipSync } from 'fflate';
import { expect, it, onTestFinished } from 'vitest';
import { folderOf, gridwright, serve, smallPack } from './cli.fixture.ts';

async function served(...args) {
  const server = await serve(...args);
  onTestFinished(server.stop);
  return server.url;
}

/** Unlike `fetch`, this sends a path as it is written. */
function statusOf(url, path, headers) {
  return new Promise((resolve, reject) => {
    get(url, { path, headers }, (response) => resolve(response.resume().statusCode)).on(
      'error',
      reject,
    );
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

it('follows no link out of the pack, and neither does build', async () => {
  const desk = folderOf({ 'private/diary.txt': 'secret' });
  const pack = folderOf(smallPack());
  onTestFinished(desk.remove);
  onTestFinished(pack.remove);
  const url = await served(pack.path);
  symlinkSync(desk.file('private'), pack.file('art'), 'junction');

  const response = await fetch(`${url}own-pack.zip`);
  const problem = { file: 'art', message: expect.stringContaining('a link out of') };
  expect([response.status, await response.json()]).toMatchObject([422, [problem]]);
  expect(gridwright('build', pack.path, '--out', desk.file('site'), '--json').json).toMatchObject({
    problems: [problem],
  });
  for (const path of ['/art/diary.txt', '/towers.txt']) expect(await statusOf(url, path)).toBe(404);
});

it('answers on loopback only to the names of loopback', async () => {
  const url = await served();
  const statuses = ['localhost:4747', '[::1]', 'game.localhost', 'localhost.example'].map((host) =>
    statusOf(url, '/site.json', { host }),
  );
  expect(await Promise.all(statuses)).toEqual([200, 200, 200, 403]);
});

it('names its addresses in the network when it listens everywhere, and answers to any name', async () => {
  const { url, printed, stop } = await serve('--host', '0.0.0.0');
  onTestFinished(stop);
  const { port } = new URL(url);
  const others = Object.values(networkInterfaces())
    .flat()
    .filter(({ family, internal }) => family === 'IPv4' && !internal);
  expect(printed.split('\n')).toEqual([
    `Playing at http://localhost:${port}/`,
    ...others.map(({ address }) => `In your network: http://${address}:${port}/`),
    'Press Ctrl+C to stop.',
    '',
  ]);
  expect(await statusOf(`http://127.0.0.1:${port}`, '/', { host: 'desk.example' })).toBe(200);
});

it('tells a listener of each edit to the pack', async () => {
  const pack = folderOf(smallPack());
  onTestFinished(pack.remove);
  const events = (await fetch(`${await served(pack.path)}changes`)).body.getReader();
  const next = async () => Buffer.from((await events.read()).value).toString();
  expect(await next()).toMatch(/^data: "towers\/gridwright test .*"\n\n$/);
  for (const name of ['map1.txt', 'new folder/deeper/tiles.tsx']) {
    pack.write(name, 'L.C');
    expect(await next()).toMatch(/^data: "towers\/gridwright test .*"\n\n$/);
  }
  await events.cancel();
});

it('says so when the port asked for is taken', async () => {
  const { port } = new URL(await served());
  const { status, stderr } = gridwright('play', '--port', port, '--no-open');
  expect([status, stderr]).toEqual([1, expect.stringContaining('the port is in use')]);
});

it('does not serve a folder that is no pack', () => {
  const folder = folderOf({ 'notes.txt': 'milk' });
  onTestFinished(folder.remove);
  const { status, stderr } = gridwright('play', folder.path, '--port', '0', '--no-open');
  expect([status, stderr]).toEqual([1, expect.stringContaining('its game is unknown')]);
});

it("builds nothing into a pack's folder that is named through a link", () => {
  const [desk, pack] = [folderOf({}), folderOf(smallPack())];
  onTestFinished(desk.remove);
  onTestFinished(pack.remove);
  symlinkSync(pack.path, desk.file('link'), 'junction');
  const { status, stderr } = gridwright('build', pack.path, '--out', desk.file('link/new/site'));
  expect([status, stderr]).toEqual([1, expect.stringContaining("in the pack's folder")]);
});
