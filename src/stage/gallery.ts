import { decodeText, type Pack, readSheet } from '../formats/index.ts';
import { Drawing } from './drawing.ts';
import { SheetImage } from './sheet-image.ts';

export type Artwork = Drawing | SheetImage;

/** The pictures of some packs, by the stems of their files. The first pack that has one wins. */
export class Gallery {
  readonly #packs: readonly Pack[];
  readonly #drawings = new Map<string, Drawing | undefined>();
  readonly #sheets = new Map<string, Promise<SheetImage | undefined>>();

  constructor(packs: readonly Pack[]) {
    this.#packs = packs;
  }

  has(stem: string): boolean {
    return this.#packWith(stem) !== undefined;
  }

  /** An SVG. Throws `InputError` if it is not well-formed. */
  drawing(stem: string): Drawing | undefined {
    if (!this.#drawings.has(stem)) {
      const file = this.#packs.map((pack) => pack.find(`${stem}.svg`)).find(Boolean);
      this.#drawings.set(stem, file && new Drawing(decodeText(file.bytes, file.path), file.path));
    }
    return this.#drawings.get(stem);
  }

  /** A sprite sheet, or else an SVG. */
  async find(stem: string): Promise<Artwork | undefined> {
    const pack = this.#packWith(stem);
    const file = pack?.find(`${stem}.json`);
    if (!pack || !file) return this.drawing(stem);
    const sheet = this.#sheets.get(stem) ?? SheetImage.load(readSheet(file), pack);
    this.#sheets.set(stem, sheet);
    return sheet;
  }

  #packWith(stem: string): Pack | undefined {
    return this.#packs.find((pack) => pack.find(`${stem}.json`) ?? pack.find(`${stem}.svg`));
  }
}
