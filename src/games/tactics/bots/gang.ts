import { type Cell, manhattan } from 'gridwright/grid';
import { reaches, toolsOf } from '../rules/aim.ts';
import { forecast } from '../rules/forecast.ts';
import type { Unit } from '../rules/state.ts';
import { stepsOf } from '../rules/walk.ts';
import type { Appraisal } from './appraisal.ts';

interface Member {
  readonly unit: Unit;
  /** The indices of the tiles that it could strike from. */
  readonly tiles: readonly number[];
  readonly likely: number;
  readonly ifAllHit: number;
}

/** More tiles than this are as good as any number. */
const MOST_TILES = 12;

/** All of a side who could still strike one foe in this turn. */
export class Gang {
  readonly #appraisal: Appraisal;
  readonly #foe: Unit;
  readonly #members: readonly Member[];

  constructor(appraisal: Appraisal, foe: Unit) {
    const { units, side } = appraisal.battle.state;
    this.#appraisal = appraisal;
    this.#foe = foe;
    this.#members = units
      .flatMap((unit) => (unit.side === side && !unit.hasActed ? this.#memberOf(unit) : []))
      .sort((a, b) => b.likely - a.likely);
  }

  /** Whether they could fell it together, each from a tile of its own, if one of them took this tile. */
  canFell(first: Unit, from: Cell): boolean {
    const taken = this.#appraisal.battle.indexOf(from);
    const holders = new Map<number, Member>();
    // A member may take another's tile if that one can be seated elsewhere.
    const seat = (member: Member, tried: Set<number>): boolean =>
      member.tiles.some((tile) => {
        if (tried.has(tile)) return false;
        const holder = holders.get(tile);
        tried.add(tile);
        if (holder && !seat(holder, tried)) return false;
        holders.set(tile, member);
        return true;
      });

    let [likely, ifAllHit] = [0, 0];
    for (const member of this.#members) {
      if (member.unit !== first && !seat(member, new Set([taken]))) continue;
      likely += member.likely;
      ifAllHit += member.ifAllHit;
      if (ifAllHit >= this.#foe.health && likely >= 0.8 * this.#foe.health) return true;
    }
    return false;
  }

  /** With the weapon that it would do most with, if any reaches. */
  #memberOf(unit: Unit): Member[] {
    const { battle } = this.#appraisal;
    const target = this.#foe;
    const options = toolsOf(battle, unit, 'attack').flatMap((weapon) => {
      if (manhattan(unit, target) > stepsOf(battle, unit) + weapon.maxRange) return [];
      const stops = this.#appraisal.stopsOf(unit).filter((stop) => reaches(weapon, stop, target));
      if (stops.length === 0) return [];
      const { dealt, attacker, twice } = forecast(battle, { unit, weapon, from: stops[0], target });
      const tiles = stops.slice(0, MOST_TILES).map((stop) => battle.indexOf(stop));
      return [{ unit, tiles, likely: dealt, ifAllHit: attacker.damage * (twice ? 2 : 1) }];
    });
    return options.sort((a, b) => b.likely - a.likely).slice(0, 1);
  }
}
