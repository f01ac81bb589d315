import { createContext } from 'preact';
import { Problems } from '../../core/index.ts';
import { pictureNamesIn, type Theme } from '../../formats/index.ts';
import { readManifest } from '../../formats/internal.ts';
import type { Artwork, Gallery } from '../../stage/index.ts';
import type { GameProps } from '../page/game-view.ts';

/** What a pack brings to the menus that all games share. */
export interface Decor {
  /** The addresses of its own signs for buttons, by their names. */
  readonly glyphs: ReadonlyMap<string, string>;
  readonly isCrisp: boolean;
  /** In place of the lettered title. */
  readonly logo?: Artwork;
  /** Behind the title. */
  readonly backdrop?: Artwork;
  readonly author?: string;
  readonly credits: readonly string[];
}

export const DecorContext = createContext<Decor>({
  glyphs: new Map(),
  isCrisp: false,
  credits: [],
});

/**
 * Loads a pack's own icons and credits, for its menus.
 *
 * @throws {InputError} if a picture cannot be drawn.
 */
export async function openDecor(
  { game, pack, fallbacks }: Pick<GameProps, 'game' | 'pack' | 'fallbacks'>,
  { smoothing, credits }: Theme,
  gallery: Gallery,
): Promise<Decor> {
  const glyphs = new Map<string, string>();
  for (const name of pictureNamesIn(pack).filter((one) => one.startsWith('glyph-'))) {
    const artwork = await gallery.find(name);
    if (artwork) glyphs.set(name.slice('glyph-'.length), artwork.url());
  }
  const [logo, backdrop] = await Promise.all([
    gallery.find('logo'),
    gallery.find('background-title'),
  ]);
  // The shelf speaks for the games that ship with it.
  const author = fallbacks.includes(pack)
    ? undefined
    : readManifest(pack, [game.id], new Problems()).author;
  return { glyphs, isCrisp: !smoothing, logo, backdrop, author, credits };
}
