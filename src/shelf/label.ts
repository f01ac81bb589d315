import type { Pack } from '../formats/index.ts';
import type { OpenPack } from './open-pack.ts';

/** What a page says of a designer's pack before it has loaded it. Pictures are `data:` addresses. */
export interface Label {
  readonly game: string;
  readonly title: string;
  readonly about?: string;
  /** For the browser's tab. */
  readonly icon?: string;
  /** For its box on the shelf. */
  readonly cover?: string;
}

const TYPES = {
  '.svg': 'svg+xml',
  '.png': 'png',
  '.webp': 'webp',
  '.jpg': 'jpeg',
  '.jpeg': 'jpeg',
};

export function labelOf(pack: Pack, { entry, title, manifest }: OpenPack): Label {
  const [icon, cover] = ['icon', 'cover'].map((name) => pictureIn(pack, name));
  return { game: entry.id, title, about: manifest.about, icon, cover };
}

function pictureIn(pack: Pack, name: string): string | undefined {
  for (const [ending, type] of Object.entries(TYPES)) {
    const bytes = pack.find(name + ending)?.bytes;
    if (!bytes) continue;
    const text = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
    return `data:image/${type};base64,${btoa(text)}`;
  }
  return undefined;
}
