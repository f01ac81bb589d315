import { InputError } from '../core/index.ts';
import { foldName, type Pack, pictureNamesIn, unknownWord } from '../formats/index.ts';
import type { Cue } from '../formats/internal.ts';
import {
  type Atlas,
  Flipbook,
  type Gallery,
  type Picture,
  type ShownFrame,
} from '../stage/index.ts';

interface Entry {
  readonly still: Picture;
  /** As it was drawn, with its margins. */
  readonly width: number;
  readonly flipbook?: Flipbook;
}

/** Every picture of a game's packs, in one atlas. A unit of an SVG, or a bitmap's pixel, is one of the world. */
export class Pictures {
  readonly #entries: ReadonlyMap<string, Entry>;

  static async load(packs: readonly Pack[], gallery: Gallery, atlas: Atlas): Promise<Pictures> {
    const entries = new Map<string, Entry>();
    async function add(name: string): Promise<void> {
      const artwork = await gallery.find(name);
      if (artwork && 'sheet' in artwork) {
        const { width, height } = artwork.sheet.frames[0].size;
        const flipbook = new Flipbook(atlas, artwork, { stands: false, height });
        entries.set(name, { still: flipbook.still, width, flipbook });
      } else if (artwork) {
        entries.set(name, { still: await atlas.addDrawing(artwork, 1), width: artwork.box.width });
      }
    }
    await Promise.all([...new Set(packs.flatMap(pictureNamesIn))].map(add));
    return new Pictures(entries);
  }

  private constructor(entries: ReadonlyMap<string, Entry>) {
    this.#entries = entries;
  }

  /** @throws {InputError} that names a picture which the pack lacks. */
  get(name: string): Picture {
    return this.#entryOf(name).still;
  }

  /** @throws {InputError} that names a picture or a tag which the pack lacks. */
  show(name: string, cue: Cue, seconds: number): ShownFrame {
    const { still, flipbook } = this.#entryOf(name);
    const { tag, facing, play } = cue;
    if (flipbook && (tag ?? facing ?? play) !== undefined) return flipbook.cue(cue, seconds);
    if (tag === undefined) return { picture: still, flip: facing === 'left' };
    throw InputError.at({ file: name }, `only a sprite sheet has tags such as "${tag}"`);
  }

  widthOf(name: string): number {
    return this.#entryOf(name).width;
  }

  #entryOf(name: string): Entry {
    const entry = this.#entries.get(name) ?? this.#entries.get(foldName(name));
    if (entry) return entry;
    const fault = unknownWord(name, 'a picture of the pack', this.#entries.keys());
    throw InputError.at({ file: `art/${name}.svg` }, fault);
  }
}
