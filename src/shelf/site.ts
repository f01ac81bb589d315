import type { Label } from './label.ts';

/** What the web app fetches first, to learn what its server offers. */
export interface Site {
  /** The game to open when the address names none. */
  readonly start?: string;
  /** A built site has no game but that one. */
  readonly isAlone?: boolean;
  /** A designer's pack, played in place of its game's shipped one. */
  readonly own?: Label & {
    /** Keeps its saves apart from every other pack's. */
    readonly key: string;
    /** Its folder may change, and `CHANGES_PATH` then says so. */
    readonly isWatched?: boolean;
  };
}

export const SITE_PATH = 'site.json';

/** A pack travels as one zip. If a server cannot make it, it answers 422 with the problems. */
export const OWN_PACK_PATH = 'own-pack.zip';

/** Server-sent events: one on connecting, and one after each edit. Each has the pack's `key`, as JSON. */
export const CHANGES_PATH = 'changes';

export function shippedPackPath(game: string): string {
  return `packs/${game}.zip`;
}
