import { type Signal, signal } from '@preact/signals';

/** The part of the address after `#/`, as a list. It lives in the hash, so any static host will do. */
export class Router {
  readonly path: Signal<string[]> = signal(parse(location.hash));

  constructor() {
    window.addEventListener('hashchange', () => this.#follow());
  }

  go(path: readonly string[], { replace = false } = {}): void {
    const hash = `#/${path.map(encodeURIComponent).join('/')}`;
    if (replace) location.replace(hash);
    else location.hash = hash;
    // The event comes later, and until then the screen that was left would still be shown.
    this.#follow();
  }

  #follow(): void {
    const path = parse(location.hash);
    if (JSON.stringify(path) !== JSON.stringify(this.path.peek())) this.path.value = path;
  }
}

function parse(hash: string): string[] {
  return hash.replace(/^#/, '').split('/').filter(Boolean).map(decode);
}

function decode(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    // A stray % names no game or level, and the screen says so.
    return part;
  }
}
