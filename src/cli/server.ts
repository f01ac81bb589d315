import { createServer, type Server, type ServerResponse } from 'node:http';
import sirv from 'sirv';
import { InputError } from '../core/index.ts';
import { OWN_PACK_PATH, SITE_PATH, type Site } from '../shelf/site.ts';
import { readPackFolder, zipPack } from './pack-folder.ts';
import { WEB_APP } from './web-app.ts';

/**
 * Serves the built web app, and a designer's pack as one zip. No request names a file of the pack,
 * so none can lead out of it. The folder is read at each request: a reload shows an edit.
 */
export function createShelfServer(site: Site, ownFolder?: string): Server {
  const serveApp = sirv(WEB_APP, {
    etag: true,
    setHeaders: (response) => response.setHeader('Cache-Control', 'no-cache'),
  });

  return createServer((request, response) => {
    const path = request.url?.split('?')[0].slice(1);
    if (path === SITE_PATH) send(response, 200, 'json', JSON.stringify(site));
    else if (path === OWN_PACK_PATH && ownFolder !== undefined) sendPack(response, ownFolder);
    else serveApp(request, response);
  });
}

function sendPack(response: ServerResponse, folder: string): void {
  try {
    send(response, 200, 'zip', zipPack(readPackFolder(folder)));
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
