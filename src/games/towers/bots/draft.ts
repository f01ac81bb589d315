import { type Cell, type FlowField, flowField, type Grid } from 'gridwright/grid';
import type { LevelMap } from '../rules/level.ts';
import { castleTiles, isGrass, walkingGrid } from '../rules/terrain.ts';
import { waysThrough } from '../rules/ways.ts';

/** A maze on paper: tiles are closed and opened again, and the way is measured. */
export class Draft {
  /** The tiles that are closed. */
  readonly tiles: Cell[] = [];
  readonly #map: LevelMap;
  readonly #grid: Grid;
  readonly #castle: readonly Cell[];
  #field: FlowField | undefined;

  /** The `standing` towers are no part of the draft, and stay. */
  constructor(map: LevelMap, standing: readonly Cell[]) {
    this.#map = map;
    this.#grid = walkingGrid(map, 'open');
    this.#castle = castleTiles(map);
    this.#set(standing, false);
  }

  /** The sum of the lairs' distances, or `-Infinity` if one has no way. */
  get length(): number {
    const field = this.#search();
    const sum = this.#map.lairs.reduce((all, [x, y]) => all + field.distance(x, y), 0);
    return sum === Infinity ? -Infinity : sum;
  }

  /** The tiles that must stay open for the way to stay: its own, then those beside its diagonals. */
  way(): Cell[] {
    const { width } = this.#grid;
    const own: number[] = [];
    const beside: number[] = [];
    for (const way of waysThrough(this.#search(), this.#map)) {
      way.forEach(({ x, y }, step) => {
        const next = way[step + 1] ?? way[step];
        own.push(y * width + x);
        beside.push(y * width + next.x, next.y * width + x);
      });
    }
    const cells = new Set([...own.sort((a, b) => a - b), ...beside]);
    return [...cells].map((cell) => ({ x: cell % width, y: Math.floor(cell / width) }));
  }

  isFree({ x, y }: Cell): boolean {
    return isGrass(this.#map, 'open', x, y) && this.#grid.isOpen(x, y);
  }

  close(tiles: readonly Cell[]): void {
    this.tiles.push(...tiles);
    this.#set(tiles, false);
  }

  /** Takes the very objects that were closed. */
  open(tiles: readonly Cell[]): void {
    for (const tile of [...tiles]) {
      this.tiles.splice(this.tiles.lastIndexOf(tile), 1);
      this.#set([tile], true);
    }
  }

  replace(tiles: readonly Cell[]): void {
    this.open(this.tiles);
    this.close(tiles);
  }

  /** The length as it would be with some more tiles closed. */
  lengthWith(tiles: readonly Cell[]): number {
    const field = this.#field;
    this.#set(tiles, false);
    const { length } = this;
    this.#set(tiles, true);
    this.#field = field;
    return length;
  }

  #set(tiles: readonly Cell[], isOpen: boolean): void {
    for (const { x, y } of tiles) this.#grid.setOpen(x, y, isOpen);
    this.#field = undefined;
  }

  #search(): FlowField {
    this.#field ??= flowField(this.#grid, this.#castle);
    return this.#field;
  }
}
