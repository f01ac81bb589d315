import type { Theme } from '../formats/index.ts';
import type { Atlas, Grain } from './atlas.ts';
import type { Drawing, Pose } from './drawing.ts';
import { Flipbook, type Placing } from './flipbook.ts';
import type { Artwork, Gallery } from './gallery.ts';
import type { Picture } from './picture.ts';

/** An SVG has 80 units to a tile. */
export const TILES_PER_SVG_UNIT = 1 / 80;
/** With fewer pixels to a tile, a drawing's outlines would run together. */
const COARSEST = 24;
/** A drawing stands if its origin is this far down its box. */
const FOOT = 0.7;

/** Makes pictures of the world from a pack's art, whichever kind of file that is. */
export class Easel {
  readonly gallery: Gallery;
  readonly atlas: Atlas;
  readonly #grainOfDrawings: Grain;
  readonly #stills = new Map<Artwork, Promise<Picture>>();

  /** Among pixel art, drawings are turned into pixels too. */
  constructor(gallery: Gallery, atlas: Atlas, { smoothing, pixelsPerTile = COARSEST }: Theme) {
    this.gallery = gallery;
    this.atlas = atlas;
    const density = pixelsPerTile * Math.ceil(COARSEST / pixelsPerTile);
    this.#grainOfDrawings = smoothing ? atlas.grain : { density, isCrisp: true };
  }

  /** The first of some pictures in the nearest pack. The last is one that a shipped pack has. */
  async artwork(...names: string[]): Promise<Artwork> {
    const found = await this.gallery.find(...names);
    if (!found) throw new Error(`The shipped pack has no picture of ${names.at(-1)}.`);
    return found;
  }

  /** A thing with no poses. A bitmap is placed like the drawing that it replaces, or on a tile. */
  async still(...names: string[]): Promise<Picture> {
    const artwork = await this.artwork(...names);
    const picture =
      this.#stills.get(artwork) ??
      ('sheet' in artwork
        ? Promise.resolve(new Flipbook(this.atlas, artwork, this.#placingOf(names)).still)
        : this.pose(artwork));
    this.#stills.set(artwork, picture);
    return picture;
  }

  /** One pose of a drawing, at 80 of its units to a tile if `scale` is 1. */
  pose(drawing: Drawing, pose: Pose = {}, scale = 1): Promise<Picture> {
    return this.atlas.addDrawing(drawing, scale * TILES_PER_SVG_UNIT, pose, this.#grainOfDrawings);
  }

  #placingOf(names: readonly string[]): Placing {
    const box = this.gallery.drawing(names.at(-1) ?? '')?.box;
    if (!box) return { stands: false, height: 1 };
    const stands = -box.y / box.height > FOOT;
    return { stands, height: (stands ? -box.y : box.height) * TILES_PER_SVG_UNIT };
  }
}
