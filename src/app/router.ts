import { signal } from '@preact/signals';

/** The part of the address after `#/`, as a list. It lives in the hash, so any static host will do. */
export class Router {
  readonly path = signal(parse(location.hash));

  constructor() {
    window.addEventListener('hashchange', () => {
      this.path.value = parse(location.hash);
    });
  }

  go(path: readonly string[], { replace = false } = {}): void {
    const hash = `#/${path.map(encodeURIComponent).join('/')}`;
    if (replace) location.replace(hash);
    else location.hash = hash;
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
