import { derived } from 'gridwright/core';
import type { Item, Level, Skill, UnitKind, Weapon } from './level.ts';

/** A level's kinds, by name. Asking for one that it lacks is a fault of the program. */
export interface Rulebook {
  readonly units: Kinds<UnitKind>;
  readonly weapons: Kinds<Weapon>;
  readonly skills: Kinds<Skill>;
  readonly items: Kinds<Item>;
}

type Lists = Pick<Level, 'units' | 'weapons' | 'skills' | 'items'>;

class Kinds<Kind extends { readonly name: string }> {
  readonly #byName: ReadonlyMap<string, Kind>;

  constructor(kinds: readonly Kind[]) {
    this.#byName = new Map(kinds.map((kind) => [kind.name, kind]));
  }

  has(name: string): boolean {
    return this.#byName.has(name);
  }

  get(name: string): Kind {
    const kind = this.#byName.get(name);
    if (!kind) throw new Error(`The battle has nothing named "${name}".`);
    return kind;
  }
}

export const rulebookOf = derived(
  (lists: Lists): Rulebook => ({
    units: new Kinds(lists.units),
    weapons: new Kinds(lists.weapons),
    skills: new Kinds(lists.skills),
    items: new Kinds(lists.items),
  }),
);
