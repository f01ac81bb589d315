import { runInNewContext } from 'node:vm';
import { decode, encode } from 'fast-png';
import { expect, it } from 'vitest';
import { installable } from './installable.ts';

const siteWith = (...paths) =>
  new Map(['index.html', ...paths].map((path) => [path, Buffer.from('</head>')]));
const RED = encode({ width: 1, height: 1, data: Uint8Array.of(255, 0, 0, 255) });

it('has its worker keep each file that a host serves, whatever its name, but not an earlier worker', async () => {
  const site = siteWith('.nojekyll', 'art/c# note.png', 'service-worker.js');
  const { added } = await installable(site, { title: 'Rain', icon: 'data:,' });
  const listeners = {};
  const kept = [];
  runInNewContext(String(added.get('service-worker.js')), {
    self: {
      registration: { scope: 'https://example.org/' },
      location: { hostname: 'example.org' },
      addEventListener: (type, listener) => (listeners[type] = listener),
    },
    caches: {
      open: async () => ({
        addAll: (requests) => kept.push(...requests.map(({ url }) => url)),
        put: (url) => kept.push(url),
      }),
    },
    fetch: async () => new Response(added.get('index.html')),
    Request,
  });
  await new Promise((waitUntil) => listeners.install({ waitUntil }));
  expect(kept.map((url) => new URL(url).pathname)).toEqual([
    '/art/c%23%20note.png',
    '/manifest.webmanifest',
    '/app-icon.svg',
    '/index.html',
  ]);
});

it.each([
  ['png', RED],
  [
    'svg+xml',
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path d="M0 0h1v1H0" fill="red"/></svg>',
  ],
])('draws an icon of type %s at the sizes that Android and iOS want', async (type, picture) => {
  const icon = `data:image/${type};base64,${Buffer.from(picture).toString('base64')}`;
  const { added } = await installable(siteWith(), { title: 'Rain', icon });
  const drawn = ['app-icon-192.png', 'app-icon-512.png', 'apple-touch-icon.png'].map((path) => {
    const { width, data } = decode(added.get(path));
    const middle = 2 * width * (width + 1);
    return { width, middle: [...data.slice(middle, middle + 4)], cornerAlpha: data[3] };
  });
  expect(drawn).toEqual([
    { width: 192, middle: [255, 0, 0, 255], cornerAlpha: 0 },
    { width: 512, middle: [255, 0, 0, 255], cornerAlpha: 0 },
    { width: 180, middle: [255, 0, 0, 255], cornerAlpha: 255 },
  ]);
});
