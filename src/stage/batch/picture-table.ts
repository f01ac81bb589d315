import type { TextureSource } from 'pixi.js';
import type { Picture } from '../picture.ts';

/** A picture's words: its box (4), its frame as two points in parts of its page (2), and the page's number. */
export const ENTRY = 7;
/** The whole of a page's side. */
export const PAGE_PARTS = 32768;

/** Numbers the pictures that a batch has met, and keeps their figures where a hot loop reads them quickly. */
export class PictureTable {
  readonly pictures: Picture[] = [];
  readonly pages: TextureSource[] = [];
  /** Two views of the same entries. */
  floats = new Float32Array(64 * ENTRY);
  words = new Int32Array(this.floats.buffer);
  /** For each texture's `uid`, 1 more than the number of its picture. A `Map` would take most of a sprite's time. */
  #byTexture = new Int32Array(0);

  numberOf({ texture: { uid }, box }: Picture): number | undefined {
    const number = uid < this.#byTexture.length ? this.#byTexture[uid] - 1 : -1;
    return number >= 0 && this.pictures[number].box === box ? number : undefined;
  }

  add(picture: Picture): number {
    const { box, texture } = picture;
    const known = this.pictures.findIndex(
      (other) => other.texture === texture && other.box === box,
    );
    const number = known < 0 ? this.#enter(picture) : known;
    this.#byTexture = withRoom(this.#byTexture, texture.uid + 1);
    this.#byTexture[texture.uid] = number + 1;
    return number;
  }

  #enter(picture: Picture): number {
    const { box, texture } = picture;
    const { source, uvs } = texture;
    const number = this.pictures.push(picture) - 1;
    if (!this.pages.includes(source)) this.pages.push(source);
    this.words = withRoom(this.words, (number + 1) * ENTRY);
    this.floats = new Float32Array(this.words.buffer);
    this.floats.set([box.x, box.y, box.width, box.height], number * ENTRY);
    const frame = [pointOf(uvs.x0, uvs.y0), pointOf(uvs.x2, uvs.y2)];
    this.words.set(frame, number * ENTRY + 4);
    this.floats[number * ENTRY + 6] = this.pages.indexOf(source);
    return number;
  }
}

const pointOf = (u: number, v: number) => (u * PAGE_PARTS) | ((v * PAGE_PARTS) << 16);

/** The same words, or a longer copy of them if they are too few. */
export function withRoom(words: Int32Array<ArrayBuffer>, length: number): Int32Array<ArrayBuffer> {
  if (length <= words.length) return words;
  const longer = new Int32Array(2 * length);
  longer.set(words);
  return longer;
}
