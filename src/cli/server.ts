import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { extname } from 'node:path';
import sirv from 'sirv';
import { InputError } from '../core/index.ts';
import { CHANGES_PATH, OWN_PACK_PATH, SITE_PATH, type Site } from '../shelf/index.ts';
import { ADDED_PATHS, installablePage, VERSION_HEADER } from '../shipping/internal.ts';
import { readPackFolder, zipPack } from './pack-folder.ts';
import { LICENCE_PATH, type StaticSite, siteOfShelf } from './static-site.ts';
import { watchFolder } from './watch-folder.ts';
import { readFromApp, WEB_APP } from './web-app.ts';

type Route = (response: ServerResponse) => unknown;
type Routes = Map<string | undefined, Route>;

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain',
  '.webmanifest': 'application/manifest+json',
  '.zip': 'application/zip',
};

/** Serves the shelf as `build` makes it, so it installs and works offline. */
export function createShelfServer(): Server {
  const routes: Routes = new Map();
  const page = installablePage(readFromApp('index.html').toString());
  for (const path of ['', 'index.html'])
    routes.set(path, (response) => send(response, '.html', page));

  // Drawing the icons and hashing the app need not delay the start.
  let site: Promise<StaticSite> | undefined;
  for (const path of [...ADDED_PATHS, LICENCE_PATH]) {
    routes.set(path, async (response) => {
      site ??= siteOfShelf();
      const { files, version } = await site;
      send(response.setHeader(VERSION_HEADER, version), extname(path), files.get(path));
    });
  }
  return serverWith(routes);
}

/**
 * Serves one game, and a designer's pack as one zip. No request names a file of the pack, so none can
 * lead out of it, and none writes anything. It has no service worker, and an earlier one stands aside.
 */
export function createGameServer(siteNow: () => Promise<Site>, ownFolder?: string): Server {
  const routes: Routes = new Map();
  routes.set(SITE_PATH, async (response) =>
    send(response, '.json', JSON.stringify(await siteNow())),
  );
  if (ownFolder !== undefined) {
    routes.set(OWN_PACK_PATH, (response) => sendPack(response, ownFolder));
    routes.set(CHANGES_PATH, changesOf(ownFolder, siteNow));
  }
  return serverWith(routes);
}

function serverWith(routes: Routes): Server {
  const serveApp = sirv(WEB_APP, {
    etag: true,
    setHeaders: (response) => response.setHeader('Cache-Control', 'no-cache'),
  });
  const server = createServer((request, response) => {
    const route = routes.get(request.url?.split('?')[0].slice(1));
    if (isMisaddressed(request, server)) {
      response.writeHead(403).end('To be reached by another name, start with --host 0.0.0.0.');
    } else if (route) route(response);
    else serveApp(request, response);
  });
  return server;
}

/** Any web page can give a name of its own to 127.0.0.1, and could then read an unpublished pack. */
function isMisaddressed({ headers }: IncomingMessage, server: Server): boolean {
  const listening = server.address();
  const isLoopback =
    typeof listening === 'object' && /^(?:127\.|::1$)/.test(listening?.address ?? '');
  const isLocal = /^(?:127(?:\.\d+){3}|\[::1\]|(?:[\w-]+\.)*localhost)(?::\d+)?$/i;
  return isLoopback && !isLocal.test(headers.host ?? 'localhost');
}

/** The watch starts with the first listener, so that a server that cannot listen can exit. */
function changesOf(folder: string, siteNow: () => Promise<Site>): Route {
  const listeners = new Set<ServerResponse>();
  async function tell(told: Iterable<ServerResponse>): Promise<void> {
    const { own } = await siteNow();
    for (const listener of told) listener.write(`data: ${JSON.stringify(own?.key)}\n\n`);
  }
  let watching: Promise<void> | undefined;
  return async (response) => {
    response.writeHead(200, { 'Content-Type': 'text/event-stream', 'Cache-Control': 'no-store' });
    response.on('close', () => listeners.delete(response));
    listeners.add(response);
    watching ??= watchFolder(folder, () => tell(listeners));
    await watching;
    await tell([response]);
  };
}

function sendPack(response: ServerResponse, folder: string): void {
  try {
    // On one machine, packing would take longer than it saves.
    send(response, '.zip', zipPack(readPackFolder(folder), { level: 0 }));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    send(response, '.json', JSON.stringify(error.problems), 422);
  }
}

function send(response: ServerResponse, ending: string, body?: string | Uint8Array, status = 200) {
  response.writeHead(status, { 'Content-Type': TYPES[ending], 'Cache-Control': 'no-store' });
  response.end(body);
}
