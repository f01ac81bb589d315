import type { en } from './messages/en.ts';

/**
 * Installs the service worker, and offers a new version when one waits. It is shipped as text in the
 * page, and so may use nothing outside itself.
 */
export function pageScript(
  worker: string,
  pageMark: string,
  messages: Readonly<Record<string, typeof en>>,
): void {
  const QUIET_MS = 1000;
  const HOUR_MS = 3_600_000;
  const workers = navigator.serviceWorker;
  if (!workers) return;

  // When a new version takes over, every page of the old one starts again.
  let controller = workers.controller;
  workers.addEventListener('controllerchange', async () => {
    // Even the first may be newer than the page that installed it.
    const isOutdated = controller || !(await (await fetch('index.html')).text()).includes(pageMark);
    if (isOutdated) location.reload();
    controller = workers.controller;
  });

  // The game's own requests come first.
  let timer = setTimeout(install, QUIET_MS);
  const requests = new PerformanceObserver(() => {
    clearTimeout(timer);
    if (performance.now() > 20 * QUIET_MS) install();
    else timer = setTimeout(install, QUIET_MS);
  });
  requests.observe({ type: 'resource' });

  function install(): void {
    requests.disconnect();
    workers.register(worker).then(follow).catch(Boolean);
  }

  async function follow(registration: ServiceWorkerRegistration): Promise<void> {
    const offerWaiting = () => registration.active && registration.waiting && offer(registration);
    const watch = () => registration.installing?.addEventListener('statechange', offerWaiting);
    registration.addEventListener('updatefound', watch);
    watch();
    offerWaiting();

    const look = () => document.hidden || registration.update().catch(Boolean);
    document.addEventListener('visibilitychange', look);
    setInterval(look, HOUR_MS);

    // Once its file is gone, the address belongs to another site, which the worker must not hide.
    if (controller && (await fetch(worker, { method: 'HEAD', cache: 'no-store' })).status === 404)
      await registration.unregister();
  }

  function offer(registration: ServiceWorkerRegistration): void {
    const words = messages[document.documentElement.lang.slice(0, 2)] ?? messages.en;
    document.getElementById('new-version')?.remove();
    const note = document.body.appendChild(document.createElement('div'));
    Object.assign(note, { id: 'new-version', role: 'alert', textContent: words.waiting });
    note.style.cssText =
      'position:fixed;z-index:9;inset:auto 0 12px;display:flex;flex-wrap:wrap;gap:8px;align-items:center;justify-content:center;width:fit-content;max-width:85vw;margin:auto;padding:8px 14px;border:3px solid #43231a;border-radius:14px;background:#fdf0cb;color:#43231a;font:17px Fredoka,sans-serif';
    const addButton = (textContent: string, colour: string, onclick: () => void) => {
      const button = note.appendChild(document.createElement('button'));
      Object.assign(button, { textContent, onclick });
      button.style.cssText = `min-height:44px;padding:0 14px;border:3px solid;border-radius:12px;background:${colour};color:inherit;font:inherit;cursor:pointer`;
    };
    addButton(words.update, '#ffc83d', () => registration.waiting?.postMessage('take-over'));
    addButton(words.later, '#ecd5a2', () => note.remove());
  }
}
