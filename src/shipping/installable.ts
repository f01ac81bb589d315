import { createHash } from 'node:crypto';
import { serviceWorker } from './service-worker.ts';

/** How an installed site is shown among the apps. */
export interface AppLabel {
  readonly title: string;
  /** The `data:` address of a picture of any size. */
  readonly icon: string;
}

const GROUND = '#2b1d26';
const WORKER = 'service-worker.js';

/** Once its file is gone, the address belongs to another site, which the worker must not hide. */
const HEAD = `<link rel="manifest" href="manifest.webmanifest">
<script>
  addEventListener('load', async () => {
    try {
      const registration = await navigator.serviceWorker.register('${WORKER}');
      if ((await fetch('${WORKER}', { method: 'HEAD', cache: 'no-store' })).status === 404) registration.unregister();
    } catch {}
  });
</script>
`;

/** The files to add to a static site, or to replace in it, so that it installs as an app and works offline. */
export function installable(
  site: ReadonlyMap<string, Uint8Array>,
  { title, icon }: AppLabel,
): Map<string, Uint8Array> {
  const page = new TextDecoder().decode(site.get('index.html'));
  if (!page.includes('</head>')) throw new Error('The site needs an index.html with a </head>.');
  const manifest = {
    name: title,
    start_url: './',
    display: 'fullscreen',
    background_color: GROUND,
    theme_color: GROUND,
    icons: [{ src: 'app-icon.svg', sizes: 'any', type: 'image/svg+xml' }],
  };
  const added = new Map<string, Uint8Array>([
    ['index.html', Buffer.from(page.replace('</head>', `${HEAD}</head>`))],
    ['manifest.webmanifest', Buffer.from(JSON.stringify(manifest))],
    ['app-icon.svg', Buffer.from(iconOf(icon))],
  ]);

  // Hosts do not serve hidden files, and a worker that is there already is an earlier build's.
  const served = [...new Map([...site, ...added])].filter(
    ([path]) => path !== WORKER && !/(?:^|\/)\./.test(path),
  );
  const hashes = Object.fromEntries(served.map(([path, bytes]) => [path, hashOf(bytes)]));
  const given = JSON.stringify([hashOf(JSON.stringify(hashes)), hashes]);
  return added.set(WORKER, Buffer.from(`(${serviceWorker})(self, ...${given});\n`));
}

function hashOf(content: Uint8Array | string): string {
  return `sha256-${createHash('sha256').update(content).digest('base64')}`;
}

/** An SVG has every size, and so stands for a picture that has only one. */
function iconOf(address: string): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512"><rect width="512" height="512" rx="96" fill="${GROUND}"/><image x="64" y="64" width="384" height="384" style="image-rendering:pixelated" href="${encodeURI(address)}"/></svg>`;
}
