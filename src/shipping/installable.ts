import { createHash } from 'node:crypto';
import { APPLE_ICON, GROUND, iconsOf, PNG_ICONS, SVG_ICON } from './icons.ts';
import { MESSAGES } from './messages/index.ts';
import { pageScript } from './page-script.ts';
import { type Edition, serviceWorker } from './service-worker.ts';

/** How an installed site is shown among the apps. */
export interface AppLabel {
  readonly title: string;
  /** The `data:` address of a picture of any size. */
  readonly icon: string;
}

const WORKER_PATH = 'service-worker.js';
export const VERSION_HEADER = 'Gridwright-Version';
const MANIFEST_PATH = 'manifest.webmanifest';

/** The paths that `installable` may add to a site. */
export const ADDED_PATHS = [
  WORKER_PATH,
  MANIFEST_PATH,
  SVG_ICON,
  APPLE_ICON,
  ...PNG_ICONS.map(({ path }) => path),
];

/** A page that links to the manifest and installs the worker. */
export function installablePage(page: string): string {
  if (!page.includes('</head>')) throw new Error('The site needs an index.html with a </head>.');
  const script = String(pageScript).replace(/^\s*(?:\/\/.*\n\s*)*/gm, '');
  const head = `<link rel="manifest" href="${MANIFEST_PATH}">
<link rel="apple-touch-icon" href="${APPLE_ICON}">
<script>(${script})('${WORKER_PATH}', '${hashOf(page)}', ${JSON.stringify(MESSAGES)});</script>
`;
  return page.replace('</head>', (end) => head + end);
}

/** The files to add to a static site, or to replace in it, so that it installs as an app and works offline. */
export async function installable(
  site: ReadonlyMap<string, Uint8Array>,
  { title, icon }: AppLabel,
): Promise<{ added: Map<string, Uint8Array>; version: string }> {
  const page = new TextDecoder().decode(site.get('index.html'));
  const icons = await iconsOf(icon);
  const pngs = PNG_ICONS.filter(({ path }) => icons.has(path));
  const manifest = {
    name: title,
    start_url: './',
    display: 'fullscreen',
    background_color: GROUND,
    theme_color: GROUND,
    icons: [
      ...pngs.map(({ path, side }) => ({ src: path, sizes: `${side}x${side}`, type: 'image/png' })),
      { src: SVG_ICON, sizes: 'any', type: 'image/svg+xml' },
    ],
  };
  const added = new Map<string, Uint8Array>([
    ['index.html', Buffer.from(installablePage(page))],
    [MANIFEST_PATH, Buffer.from(JSON.stringify(manifest))],
    ...icons,
  ]);

  // Hosts do not serve hidden files, and a worker that is there already is an earlier build's.
  const served = [...new Map([...site, ...added])].filter(
    ([path]) => path !== WORKER_PATH && !/(?:^|\/)\./.test(path),
  );
  const hashes = Object.fromEntries(served.map(([path, bytes]) => [path, hashOf(bytes)]));
  const version = hashOf(serviceWorker + JSON.stringify(hashes));
  const edition: Edition = { version, hashes, pageMark: hashOf(page), header: VERSION_HEADER };
  added.set(WORKER_PATH, Buffer.from(`(${serviceWorker})(self, ${JSON.stringify(edition)});\n`));
  return { added, version };
}

function hashOf(content: Uint8Array | string): string {
  return `sha256-${createHash('sha256').update(content).digest('base64')}`;
}
