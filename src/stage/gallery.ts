import { decodeText, findPicture, type Pack, readSheet } from '../formats/index.ts';
import { Drawing } from './drawing.ts';
import { SheetImage } from './sheet-image.ts';

/** A pack's picture: an SVG, or a bitmap with its frames. */
export type Artwork = Drawing | SheetImage;

/** The pictures of some packs, the nearest first, by the stems of their files. */
export class Gallery {
  readonly #packs: readonly Pack[];
  readonly #opened = new Map<string, Promise<Artwork | undefined>>();

  constructor(packs: readonly Pack[]) {
    this.#packs = packs;
  }

  has(stem: string): boolean {
    return this.#packs.some((pack) => findPicture(pack, stem));
  }

  /** Whether the nearest pack has it, which is the designer's. */
  owns(stem: string): boolean {
    return findPicture(this.#packs[0], stem) !== undefined;
  }

  /** Whether it is a bitmap or a sheet, which `drawing` does not give. */
  isBitmap(stem: string): boolean {
    const found = this.#packs.map((pack) => findPicture(pack, stem)).find(Boolean);
    return found !== undefined && found.kind !== 'drawing';
  }

  #choose(stems: readonly string[]): string | undefined {
    return this.#packs.flatMap((pack) => stems.filter((stem) => findPicture(pack, stem))).at(0);
  }

  /** The first of some pictures, in the nearest pack that has any. Throws `InputError` if it cannot be drawn. */
  find(...stems: string[]): Promise<Artwork | undefined> {
    const stem = this.#choose(stems);
    if (stem === undefined) return Promise.resolve(undefined);
    const artwork = this.#opened.get(stem) ?? this.#open(stem);
    this.#opened.set(stem, artwork);
    return artwork;
  }

  /** The nearest pack's SVG of this name, whatever other kinds of picture there are. */
  drawing(stem: string): Drawing | undefined {
    const file = this.#packs.map((pack) => pack.find(`${stem}.svg`)).find(Boolean);
    return file && new Drawing(decodeText(file.bytes, file.path), file.path);
  }

  async #open(stem: string): Promise<Artwork | undefined> {
    for (const pack of this.#packs) {
      const { kind, file } = findPicture(pack, stem) ?? {};
      if (!file) continue;
      if (kind === 'sheet') return SheetImage.load(readSheet(file), pack);
      return kind === 'bitmap' ? SheetImage.ofBitmap(file, pack) : this.drawing(stem);
    }
    return undefined;
  }
}
