import { type PictureTable, withRoom } from './picture-table.ts';

/** A sprite's words: x, y, rotation, the two scales, its tint under its opacity, and its picture's number. */
export const ROW = 7;

/** The sprites of one frame, each in one row, so that reading them in any order is cheap. */
export class SpriteList {
  /** Those of the last finished frame. The next frame writes over them. */
  count = 0;
  #end = 0;
  /** Two views of the same rows. */
  floats = new Float32Array(64 * ROW);
  words = new Int32Array(this.floats.buffer);

  /** Adds a sprite, and returns where its row starts. The caller fills that. */
  add(): number {
    const row = this.#end;
    this.#end += ROW;
    if (row + ROW > this.words.length) {
      this.words = withRoom(this.words, row + ROW);
      this.floats = new Float32Array(this.words.buffer);
    }
    return row;
  }

  finish(): void {
    this.count = this.#end / ROW;
    this.#end = 0;
  }
}

/** All that a renderer needs to draw a frame's sprites. Without an order, they go as listed. */
export interface Flock {
  readonly list: SpriteList;
  readonly table: PictureTable;
  readonly order: Int32Array | undefined;
}
