interface WorkerEvent {
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

interface WorkerScope {
  readonly registration: { readonly scope: string };
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
}

/**
 * Keeps one whole version of a site. The browser lets the next take over only when no page of this one is
 * open, so two never mix. It is shipped as text, and so may use nothing outside itself.
 */
export function serviceWorker(
  self: WorkerScope,
  version: string,
  hashes: Readonly<Record<string, string>>,
): void {
  const { scope } = self.registration;
  // Games on one host share their caches.
  const prefix = `gridwright ${scope} `;
  const name = prefix + version;
  const addressOf = (path: string) => scope + path.split('/').map(encodeURIComponent).join('/');

  self.addEventListener('install', (event) => {
    // A half-finished upload fails the hashes, and the old version stays. Some hosts add to the page.
    const requests = Object.entries(hashes).map(
      ([path, hash]) =>
        new Request(addressOf(path), {
          cache: 'no-cache',
          integrity: path === 'index.html' ? '' : hash,
        }),
    );
    event.waitUntil(caches.open(name).then((cache) => cache.addAll(requests)));
  });

  self.addEventListener('activate', (event) => {
    const outdated = caches
      .keys()
      .then((all) => all.filter((one) => one.startsWith(prefix) && one !== name));
    event.waitUntil(outdated.then((all) => Promise.all(all.map((one) => caches.delete(one)))));
  });

  self.addEventListener('fetch', (event) => {
    const { url, method } = event.request;
    const path = decodeURIComponent(url.slice(scope.length).split(/[?#]/)[0]) || 'index.html';
    if (method !== 'GET' || !url.startsWith(scope) || !Object.hasOwn(hashes, path)) return;
    const kept = caches.match(addressOf(path), { cacheName: name, ignoreVary: true });
    // A browser refuses a page that was redirected to, as index.html often is, so only its body is passed on.
    event.respondWith(
      kept.then((response) =>
        response ? new Response(response.body, response) : fetch(event.request),
      ),
    );
  });
}
