import type { Cell, FlowField, Grid } from 'gridwright/grid';
import { Alarms } from './alarms.ts';
import { type Aid, aidsOf, NO_AID } from './banners.ts';
import { Courses } from './courses.ts';
import { Crowd } from './crowd.ts';
import { Duels } from './duels.ts';
import { type Emplacement, emplaceAll } from './emplacement.ts';
import { type Figures, figuresOf, SHORTCUT } from './figures.ts';
import type { Level } from './level.ts';
import { Schedule } from './schedule.ts';
import type { State, Tower } from './state.ts';
import { castleTiles, walkingGrid } from './terrain.ts';
import { Ways } from './ways.ts';

/**
 * A state, its level, and all that can be worked out from the two. None of the derived parts is
 * saved or hashed: a restored state gets a new `Battle` with the same values.
 */
export class Battle {
  readonly level: Level;
  readonly state: State;
  readonly figures: Figures;
  readonly schedule: Schedule;
  readonly width: number;
  readonly castle: readonly Cell[];
  /** Those of ordinary walkers. */
  readonly ways: Ways;
  /** The ways over grass, which towers close, if anything walks them. In the open they are `ways`. */
  readonly maze: Ways | undefined;
  readonly courses: Courses;
  readonly crowd: Crowd;
  readonly duels = new Duels();
  /** Whether an enemy has died or gone in during this tick. It is false between ticks. */
  hasLosses = false;
  /** False only while no enemy is. */
  mayBePoisoned = true;
  /** The splitters that have died in this tick. It is empty between ticks. */
  readonly splitting: number[] = [];
  readonly #towersByTile = new Map<number, Tower>();
  readonly #towersById = new Map<number, Tower>();
  #aids: ReadonlyMap<Tower, Aid> | undefined;
  #emplacements: readonly Emplacement[] | undefined;
  #alarms: Alarms | undefined;

  static readonly #known = new WeakMap<State, Battle>();

  static of(level: Level, state: State): Battle {
    let battle = Battle.#known.get(state);
    if (!battle) {
      battle = new Battle(level, state);
      Battle.#known.set(state, battle);
    }
    return battle;
  }

  private constructor(level: Level, state: State) {
    this.level = level;
    this.state = state;
    this.figures = figuresOf(level);
    this.schedule = new Schedule(level, state);
    this.castle = castleTiles(level.map);
    this.ways = new Ways(walkingGrid(level.map, state.mode), this.castle);
    if (state.mode === 'open') this.maze = this.ways;
    else if (this.figures.gaits.includes(SHORTCUT)) {
      this.maze = new Ways(walkingGrid(level.map, 'open'), this.castle);
    }
    this.width = this.grid.width;
    this.courses = new Courses(this.width);
    this.crowd = new Crowd(this.grid, state.enemies, this.courses);
    for (const tower of state.towers) this.#occupy(tower);
  }

  get grid(): Grid {
    return this.ways.grid;
  }

  get field(): FlowField {
    return this.ways.field;
  }

  /** In the order built. */
  get emplacements(): readonly Emplacement[] {
    this.#emplacements ??= emplaceAll(this);
    return this.#emplacements;
  }

  get alarms(): Alarms {
    this.#alarms ??= new Alarms(this.grid, this.emplacements);
    return this.#alarms;
  }

  /** The walkers' field as it would be with a tower on this tile. */
  fieldWithTower(x: number, y: number): FlowField {
    return this.ways.fieldWithTower(x, y);
  }

  /** The field that a walking enemy follows. */
  fieldOf(enemy: number): FlowField {
    const gait = this.figures.gaits[this.state.enemies.kind[enemy]];
    return gait === SHORTCUT && this.maze ? this.maze.field : this.ways.field;
  }

  towerAt(x: number, y: number): Tower | undefined {
    return x >= 0 && x < this.width ? this.#towersByTile.get(y * this.width + x) : undefined;
  }

  towerWithId(id: number): Tower | undefined {
    return this.#towersById.get(id);
  }

  /** What its neighbours do for a tower. */
  aidOf(tower: Tower): Aid {
    if (!this.figures.has.banners) return NO_AID;
    this.#aids ??= aidsOf(this.level.towers, this.state.towers);
    return this.#aids.get(tower) ?? NO_AID;
  }

  rangeOf(tower: Tower): number {
    return this.level.towers[tower.kind].range * this.aidOf(tower).reach;
  }

  addTower(tower: Tower): void {
    this.state.towers.push(tower);
    this.#occupy(tower);
  }

  changeTower(tower: Tower, kind: number): void {
    tower.kind = kind;
    this.#forgetTowers();
  }

  beginSale(tower: Tower, ticks: number): void {
    tower.sale = ticks;
    tower.squad = undefined;
    this.#forgetTowers();
  }

  removeTower(tower: Tower): void {
    this.state.towers.splice(this.state.towers.indexOf(tower), 1);
    this.#towersByTile.delete(tower.y * this.width + tower.x);
    this.#towersById.delete(tower.id);
    this.#forgetTowers();
    this.#setOpen(tower, true);
  }

  #forgetTowers(): void {
    this.#aids = undefined;
    this.#emplacements = undefined;
    this.#alarms = undefined;
  }

  #occupy(tower: Tower): void {
    this.#towersByTile.set(tower.y * this.width + tower.x, tower);
    this.#towersById.set(tower.id, tower);
    this.#forgetTowers();
    this.#setOpen(tower, false);
  }

  #setOpen(tile: Cell, open: boolean): void {
    if (!this.maze) return;
    this.maze.setOpen(tile, open);
    this.courses.count = 0;
  }
}
