import { CLOSED, type LevelMap, type Terrain } from '../rules/level.ts';
import type { Named } from './named.ts';
import type { TerrainEntry } from './read-terrain.ts';

export interface Ground {
  readonly map: LevelMap;
  readonly terrains: readonly Terrain[];
}

/** Gathers the terrains that a map uses, from its own word and that of `terrain.txt`. */
export class TerrainList {
  readonly terrains: Terrain[] = [];
  readonly #entries: Named<TerrainEntry>;
  readonly #indices = new Map<string, number>();

  constructor(entries: Named<TerrainEntry>) {
    this.#entries = entries;
  }

  /** What a map calls impassable is closed to all but wings that `terrain.txt` gives a cost. */
  indexOf(name: string, isPassable: boolean, isRubble = false): number {
    const key = `${name} ${isPassable}`;
    const known = this.#indices.get(key);
    if (known !== undefined) return known;

    const {
      costs = {},
      cover = 0,
      evasion = 0,
      healing = 0,
      ...entry
    } = this.#entries?.get(name) ?? {};
    const wall = 'breaks' in entry && !isRubble ? entry.breaks : undefined;
    const breaks = wall && { health: wall.health, into: this.indexOf(wall.into, true, true) };
    const isOpen = isPassable && !breaks;
    const foot = isOpen ? (costs.foot ?? 1) : CLOSED;
    const horse = isOpen ? (costs.horse ?? foot) : CLOSED;
    // Without a sound `terrain.txt`, nothing is blamed for flying anywhere.
    const wing = breaks ? CLOSED : (costs.wing ?? (foot === CLOSED && this.#entries ? CLOSED : 1));
    const terrain = { name, costs: { foot, horse, wing }, cover, evasion, healing };
    this.#indices.set(key, this.terrains.length);
    return this.terrains.push(breaks ? { ...terrain, breaks } : terrain) - 1;
  }
}
