import * as z from 'zod/mini';
import { CLOSED, isOfParty, type Level, type Placement, type Tile } from '../rules/level.ts';
import { isCalledUp } from '../rules/muster.ts';
import { rulebookOf } from '../rules/rulebook.ts';
import { tile } from '../rules/schemas.ts';
import type { Deployed } from '../rules/setup.ts';
import { type Company, type Enlisted, join } from './company.ts';

/** Which members go into a battle, by their keys, and where each starts. */
export type Lineup = readonly { readonly key: number; readonly at: Tile }[];

export const lineupSchema = z.array(z.object({ key: z.int(), at: tile }));

/** What a battle allows of a lineup. Each way to change one gives it back as it was if it may not. */
export class Deployment {
  readonly tiles: readonly Tile[];
  /** As many as the default party has. */
  readonly places: number;
  readonly #level: Level;
  readonly #usual: readonly Placement[];

  constructor(level: Level, flags: readonly string[]) {
    this.#level = level;
    this.#usual = level.placements.filter((one) => isOfParty(one) && isCalledUp(one, flags));
    this.tiles = [...this.#usual.map(({ at }) => at), ...level.starts];
    this.places = this.#usual.length;
  }

  /** The battle is about it, so it cannot stay behind. */
  needs(unit: string): boolean {
    const { protect, objective } = this.#level;
    const isNamed = protect.includes(unit) || (objective.type === 'seize' && objective.by === unit);
    return isNamed && this.#usual.some((placement) => placement.unit === unit);
  }

  /** A pack may have lost a kind of unit since the company was saved. */
  canField({ unit }: Enlisted): boolean {
    return rulebookOf(this.#level).units.has(unit);
  }

  /** Adds those that the battle needs, or the whole default party to a company with nobody in it. */
  fillOut(company: Company): Company {
    const isEmpty = !company.members.some((member) => this.canField(member));
    let filled = company;
    for (const { unit, level } of this.#usual) {
      const isMissing = this.needs(unit) && !filled.members.some((member) => member.unit === unit);
      if (isEmpty || isMissing) filled = join(filled, rulebookOf(this.#level), unit, level);
    }
    return filled;
  }

  /** Members of the default party take their own tiles, and others the places that are left. */
  usualLineup({ members }: Company): Lineup {
    const bench = members.filter((member) => this.canField(member));
    let lineup: Lineup = [];
    for (const { unit, at } of this.#usual) {
      const index = bench.findIndex((member) => member.unit === unit);
      if (index >= 0) lineup = [...lineup, { key: bench.splice(index, 1)[0].key, at }];
    }
    return bench.reduce((sofar, member) => this.toggle(sofar, member), lineup);
  }

  /** Takes a member along, or leaves it behind. */
  toggle(lineup: Lineup, member: Enlisted): Lineup {
    if (lineup.some(({ key }) => key === member.key)) {
      return this.needs(member.unit) ? lineup : lineup.filter(({ key }) => key !== member.key);
    }
    if (lineup.length >= this.places || !this.canField(member)) return lineup;
    const at = this.tiles.find((one) => !holderOf(lineup, one) && this.#bears(member, one));
    return at ? [...lineup, { key: member.key, at }] : lineup;
  }

  /** Moves whoever stands on one tile to another, and whoever stood there the other way. */
  swap(lineup: Lineup, { members }: Company, from: Tile, to: Tile): Lineup {
    if (![from, to].every((one) => this.tiles.some((other) => isSame(one, other)))) return lineup;
    const swapped = lineup.map(({ key, at }) => ({
      key,
      at: isSame(at, from) ? to : isSame(at, to) ? from : at,
    }));
    const fits = swapped.every(({ key, at }) =>
      members.some((member) => member.key === key && this.#bears(member, at)),
    );
    return fits ? swapped : lineup;
  }

  /** Whether a saved lineup still does, as the pack may have changed. */
  allows(lineup: Lineup, { members }: Company): boolean {
    const isSound = ({ key, at }: Lineup[number]) =>
      this.tiles.some((one) => isSame(one, at)) &&
      members.some((member) => member.key === key && this.canField(member));
    return lineup.length <= this.places && lineup.every(isSound);
  }

  /** The party of a battle's setup, in the lineup's order. */
  partyOf(lineup: Lineup, { members }: Company): Deployed[] {
    const book = rulebookOf(this.#level);
    return lineup.flatMap(({ key, at }) =>
      members
        .filter((member) => member.key === key)
        .map(({ unit, level, experience, weapons, items }) => ({
          ...{ unit, level, experience, at },
          weapons: weapons.filter(({ name }) => book.weapons.has(name)),
          items: items.filter((name) => book.items.has(name)),
        })),
    );
  }

  #bears({ unit }: Enlisted, [x, y]: Tile): boolean {
    const { map, terrains } = this.#level;
    const { movement } = rulebookOf(this.#level).units.get(unit);
    return terrains[map.cells[y * map.width + x]].costs[movement] !== CLOSED;
  }
}

function holderOf(lineup: Lineup, tile: Tile) {
  return lineup.find(({ at }) => isSame(at, tile));
}

function isSame(a: Tile, b: Tile): boolean {
  return a[0] === b[0] && a[1] === b[1];
}
