import type { Problems } from '../core/index.ts';
import { toBase64 } from '../core/internal.ts';
import type { Pack, PackFile } from '../formats/index.ts';
import { BITMAP_ENDINGS, MIB } from '../formats/internal.ts';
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

/** They are loaded with the shelf, before any game is chosen. */
const MOST_BYTES = 2 * MIB;

/** A picture that is too large is left out, and `problems` is warned. */
export function labelOf(
  pack: Pack,
  { entry, title, manifest }: OpenPack,
  problems?: Problems,
): Label {
  const [icon, cover] = ['icon', 'cover'].map((name) => {
    const file = [...BITMAP_ENDINGS, '.svg']
      .map((ending) => pack.find(name + ending))
      .find(Boolean);
    if (!file || file.bytes.length <= MOST_BYTES) return file && addressOf(file);
    problems?.warn(
      { file: file.path },
      `the ${name} is shown only if it has ${MOST_BYTES / MIB} MiB at most`,
    );
    return undefined;
  });
  return { game: entry.id, title, about: manifest.about, icon, cover };
}

function addressOf({ path, bytes }: PackFile): string {
  const ending = path.slice(path.lastIndexOf('.') + 1).toLowerCase();
  return `data:image/${{ svg: 'svg+xml', jpg: 'jpeg' }[ending] ?? ending};base64,${toBase64(bytes)}`;
}
