import type { Cell, Size } from 'gridwright/grid';
import type { Level, Terrain, Tile, UnitKind, Weapon } from './level.ts';
import { type Rulebook, rulebookOf } from './rulebook.ts';
import type { State, Unit } from './state.ts';

/**
 * A state with its level, and a quick way from a tile to what stands there. It is made for one
 * question or one command, and units and walls change only through it meanwhile.
 */
export class Battle implements Size {
  readonly level: Level;
  readonly book: Rulebook;
  readonly state: State;
  readonly width: number;
  readonly height: number;
  readonly #occupants = new Map<number, Unit>();
  readonly #walls = new Map<number, State['walls'][number]>();

  constructor(level: Level, state: State) {
    this.level = level;
    this.book = rulebookOf(level);
    this.state = state;
    this.width = level.map.width;
    this.height = level.map.height;
    for (const unit of state.units) this.#occupants.set(this.indexOf(unit), unit);
    for (const wall of state.walls) this.#walls.set(this.indexOf(wall), wall);
  }

  /** A number for a tile of the map, to keep things by. */
  indexOf({ x, y }: Cell): number {
    return y * this.width + x;
  }

  cellAt(index: number): Cell {
    return { x: index % this.width, y: Math.floor(index / this.width) };
  }

  contains({ x, y }: Cell): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  unitAt(cell: Cell): Unit | undefined {
    return this.contains(cell) ? this.#occupants.get(this.indexOf(cell)) : undefined;
  }

  /** Of a tile on the map. */
  terrainAt(cell: Cell): Terrain {
    const { map, terrains } = this.level;
    const at = this.indexOf(cell);
    const terrain = terrains[map.cells[at]];
    const isBroken = terrain.breaks && this.#walls.get(at)?.health === 0;
    return isBroken && terrain.breaks ? terrains[terrain.breaks.into] : terrain;
  }

  /** What is left of a wall that can be broken, if one stands on this tile. */
  wallHealthAt(cell: Cell): number | undefined {
    if (!this.contains(cell)) return undefined;
    const whole = this.terrainAt(cell).breaks?.health;
    return whole && (this.#walls.get(this.indexOf(cell))?.health ?? whole);
  }

  kindOf(unit: Unit): UnitKind {
    return this.book.units.get(unit.type);
  }

  weaponsOf(unit: Unit): Weapon[] {
    return unit.weapons.map(({ name }) => this.book.weapons.get(name));
  }

  add(unit: Unit): void {
    this.state.units.push(unit);
    this.#occupants.set(this.indexOf(unit), unit);
  }

  relocate(unit: Unit, { x, y }: Cell): void {
    this.#occupants.delete(this.indexOf(unit));
    Object.assign(unit, { x, y });
    this.#occupants.set(this.indexOf(unit), unit);
  }

  bury(unit: Unit): void {
    this.#occupants.delete(this.indexOf(unit));
    this.state.units = this.state.units.filter((living) => living !== unit);
    this.state.fallen.push(unit);
  }

  setWallHealth({ x, y }: Cell, health: number): void {
    const struck = this.#walls.get(this.indexOf({ x, y }));
    const wall = Object.assign(struck ?? { x, y }, { health });
    if (!struck) this.state.walls.push(wall);
    this.#walls.set(this.indexOf(wall), wall);
  }
}

export const cellOf = ([x, y]: Tile): Cell => ({ x, y });
export const tileOf = ({ x, y }: Cell): Tile => [x, y];
export const isAt = (a: Cell, b: Cell): boolean => a.x === b.x && a.y === b.y;
