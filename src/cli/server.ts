import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import sirv from 'sirv';
import { InputError } from '../core/index.ts';
import { CHANGES_PATH, OWN_PACK_PATH, SITE_PATH, type Site } from '../shelf/site.ts';
import { readPackFolder, zipPack } from './pack-folder.ts';
import { watchFolder } from './watch-folder.ts';
import { WEB_APP } from './web-app.ts';

type Route = (response: ServerResponse) => void;

/**
 * Serves the built web app, and a designer's pack as one zip. No request names a file of the pack,
 * so none can lead out of it, and none writes anything.
 */
export function createShelfServer(site: Site, ownFolder?: string): Server {
  const serveApp = sirv(WEB_APP, {
    etag: true,
    setHeaders: (response) => response.setHeader('Cache-Control', 'no-cache'),
  });
  const routes = new Map<string | undefined, Route>();
  routes.set(SITE_PATH, (response) => send(response, 200, 'json', JSON.stringify(site)));
  if (ownFolder !== undefined) {
    routes.set(OWN_PACK_PATH, (response) => sendPack(response, ownFolder));
    routes.set(CHANGES_PATH, changesOf(ownFolder, site.own?.key));
  }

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
function changesOf(folder: string, key?: string): Route {
  const listeners = new Set<ServerResponse>();
  const tell = (listener: ServerResponse) => listener.write(`data: ${JSON.stringify(key)}\n\n`);
  let watching: Promise<void> | undefined;
  return async (response) => {
    response.writeHead(200, { 'Content-Type': 'text/event-stream', 'Cache-Control': 'no-store' });
    response.on('close', () => listeners.delete(response));
    listeners.add(response);
    watching ??= watchFolder(folder, () => listeners.forEach(tell));
    await watching;
    tell(response);
  };
}

function sendPack(response: ServerResponse, folder: string): void {
  try {
    // On one machine, packing would take longer than it saves.
    send(response, 200, 'zip', zipPack(readPackFolder(folder), { level: 0 }));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    send(response, 422, 'json', JSON.stringify(error.problems));
  }
}

function send(response: ServerResponse, status: number, type: string, body: string | Uint8Array) {
  response.writeHead(status, {
    'Content-Type': `application/${type}`,
    'Cache-Control': 'no-store',
  });
  response.end(body);
}
