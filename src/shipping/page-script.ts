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
    Object.assign(note, {
      id: 'new-version',
      className: 'note',
      role: 'alert',
      textContent: words.waiting,
    });
    // The theme gives it its look. On a page without that, it still has to be seen.
    note.style.cssText = 'position:fixed;z-index:9;inset:auto 0 12px;width:fit-content;margin:auto';
    const addButton = (textContent: string, tone: string, onclick: () => void) => {
      const button = note.appendChild(document.createElement('button'));
      Object.assign(button, { textContent, className: `button ${tone}`, onclick });
    };
    addButton(words.update, 'green', () => registration.waiting?.postMessage('take-over'));
    addButton(words.later, 'wood', () => note.remove());
  }
}
