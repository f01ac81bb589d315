import { runInNewContext } from 'node:vm';
import { expect, it } from 'vitest';
import { installable } from './installable.ts';

it('has its worker keep each file that a host serves, whatever its name, but not an earlier worker', async () => {
  const paths = ['index.html', '.nojekyll', 'art/c# note.png', 'service-worker.js'];
  const site = new Map(paths.map((path) => [path, Buffer.from('</head>')]));
  const worker = installable(site, { title: 'Rain', icon: 'data:,' }).get('service-worker.js');
  const listeners = {};
  runInNewContext(String(worker), {
    self: {
      registration: { scope: 'https://example.org/' },
      addEventListener: (type, listener) => (listeners[type] = listener),
    },
    caches: {
      open: async () => ({
        addAll: (requests) => requests.map(({ url }) => new URL(url).pathname),
      }),
    },
    Request,
  });
  expect([...(await new Promise((waitUntil) => listeners.install({ waitUntil })))]).toEqual([
    '/index.html',
    '/art/c%23%20note.png',
    '/manifest.webmanifest',
    '/app-icon.svg',
  ]);
});
