import { type Box, overlaps, widen } from '../math/index.ts';

/** Things made for square pieces of the world as they come into view, and freed when far from it. */
export class Chunks<Chunk> {
  readonly #size: number;
  readonly #make: (area: Box) => Chunk;
  readonly #free: ((chunk: Chunk) => void) | undefined;
  readonly #kept = new Map<string, { area: Box; chunk: Chunk }>();

  constructor(size: number, make: (area: Box) => Chunk, free?: (chunk: Chunk) => void) {
    this.#size = size;
    this.#make = make;
    this.#free = free;
  }

  /** The chunks that the view touches, row by row. */
  within(view: Box): Chunk[] {
    const size = this.#size;
    const near = widen(view, 2 * size);
    this.#drop((area) => !overlaps(area, near));

    const found: Chunk[] = [];
    for (let y = Math.floor(view.y / size) * size; y < view.y + view.height; y += size) {
      for (let x = Math.floor(view.x / size) * size; x < view.x + view.width; x += size) {
        const key = `${x},${y}`;
        const area = { x, y, width: size, height: size };
        const entry = this.#kept.get(key) ?? { area, chunk: this.#make(area) };
        this.#kept.set(key, entry);
        found.push(entry.chunk);
      }
    }
    return found;
  }

  clear(): void {
    this.#drop(() => true);
  }

  #drop(isUnwanted: (area: Box) => boolean): void {
    for (const [key, { area, chunk }] of this.#kept) {
      if (!isUnwanted(area)) continue;
      this.#kept.delete(key);
      this.#free?.(chunk);
    }
  }
}
