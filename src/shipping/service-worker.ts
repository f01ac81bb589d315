interface WorkerEvent {
  readonly request: Request;
  readonly data: unknown;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

interface WorkerScope {
  readonly registration: { readonly scope: string; unregister(): Promise<boolean> };
  readonly location: { readonly href: string; readonly hostname: string };
  readonly clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
}

/** One version of a site. */
export interface Edition {
  readonly version: string;
  /** Of each file, by its path. */
  readonly hashes: Readonly<Record<string, string>>;
  /** Some hosts add to the page, so it is known by this text in it instead. */
  readonly pageMark: string;
  /** The header in which `gridwright play` names the version that it serves. */
  readonly header: string;
}

/**
 * Keeps one whole version of a site. The next takes over only when no page of this one is open, or
 * when all start again, so two never mix. It is shipped as text, and so may use nothing outside itself.
 */
export function serviceWorker(
  self: WorkerScope,
  { version, hashes, pageMark, header }: Edition,
): void {
  const PAGE = 'index.html';
  const { scope } = self.registration;
  // Games on one host share their caches.
  const prefix = `gridwright ${scope} `;
  const name = prefix + version;
  const isLocal = /^127\.|^\[::1\]$|(?:^|\.)localhost$/.test(self.location.hostname);
  const addressOf = (path: string) => scope + path.split('/').map(encodeURIComponent).join('/');
  const requestFor = (path: string) =>
    new Request(addressOf(path), {
      cache: 'no-cache',
      priority: 'low',
      integrity: path === PAGE ? '' : hashes[path],
    });

  /** A half-finished upload fails the hashes, and the old version stays. */
  async function keepAll(): Promise<void> {
    const page = await fetch(requestFor(PAGE));
    if (!(await page.clone().text()).includes(pageMark))
      throw new Error('The page is of another version.');
    const cache = await caches.open(name);
    const others = Object.keys(hashes).filter((path) => path !== PAGE);
    await cache.addAll(others.map(requestFor));
    await cache.put(addressOf(PAGE), page);
  }

  async function takeOver(): Promise<void> {
    const outdated = (await caches.keys()).filter((one) => one.startsWith(prefix) && one !== name);
    await Promise.all(outdated.map((one) => caches.delete(one)));
    // So that the page of the first visit goes on working offline.
    await self.clients.claim();
  }

  /** A port of one's own machine serves one thing today and another tomorrow. */
  async function isSuperseded(): Promise<boolean> {
    const asked = { method: 'HEAD', cache: 'no-store' } as const;
    const answer = await fetch(self.location.href, asked).catch(() => undefined);
    return answer?.status === 404 || (answer?.headers.get(header) ?? version) !== version;
  }

  async function respond(event: WorkerEvent, path: string): Promise<Response> {
    const { request } = event;
    if (isLocal && request.mode === 'navigate' && (await isSuperseded())) {
      await self.registration.unregister();
      await caches.delete(name);
      // Unlike a redirect, this starts a new page, which no worker has.
      return new Response('<script>location.reload()</script>', {
        headers: { 'Content-Type': 'text/html' },
      });
    }
    const kept = await caches.match(addressOf(path), { cacheName: name, ignoreVary: true });
    // A browser refuses a page that was redirected to, as index.html often is, so only its body is passed on.
    if (kept) return new Response(kept.body, kept);
    if (request.mode !== 'navigate') return fetch(requestFor(path));
    // Another site on the same host may have cleared all caches.
    event.waitUntil(keepAll().catch(Boolean));
    return fetch(request);
  }

  self.addEventListener('install', (event) => event.waitUntil(keepAll()));
  self.addEventListener('activate', (event) => event.waitUntil(takeOver()));
  self.addEventListener('message', (event) => {
    if (event.data === 'take-over') event.waitUntil(self.skipWaiting());
  });
  self.addEventListener('fetch', (event) => {
    const { url, method } = event.request;
    if (method !== 'GET' || !url.startsWith(scope)) return;
    const path = decodeURIComponent(url.slice(scope.length).split(/[?#]/)[0]) || PAGE;
    if (Object.hasOwn(hashes, path)) event.respondWith(respond(event, path));
  });
}
