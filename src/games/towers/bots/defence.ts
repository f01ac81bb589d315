import type { Cell } from 'gridwright/grid';
import { type Aid, isAidedBy, NO_AID } from '../rules/banners.ts';
import type { Battle } from '../rules/battle.ts';
import type { Gait, TowerKind } from '../rules/kinds.ts';
import { isBanner } from '../rules/kinds.ts';
import { TICKS_PER_SECOND } from '../rules/level.ts';
import { reachesTile } from '../rules/range.ts';
import type { Tower } from '../rules/state.ts';
import { damageTo, type Surroundings } from './damage.ts';
import { coveredBy, type Routes } from './routes.ts';
import type { Threat } from './threats.ts';

/** The share of a file's health that counts as dealt from the start, which keeps danger finite. */
const HEAD_START = 0.25;
/** A fraction more of range is worth this much of the same fraction more of damage. */
const WORTH_OF_REACH = 0.7;

/** An estimate of how the towers will fare against some threats, and of what a purchase would change. */
export class Defence {
  readonly routes: Routes;
  /** It rises steeply with each file that the towers cannot kill. */
  readonly danger: number;
  readonly #battle: Battle;
  readonly #threats: readonly Threat[];
  /** Those of `routes` that the threats take, each once, and for each threat an index into them. */
  readonly #ways: readonly Routes[Gait][];
  readonly #waysOf: readonly number[];
  readonly #lairs: number;
  /** The health taken, for each threat and lair: by all towers, and by each. */
  readonly #dealt: number[];
  /** Plain arrays, as these are many and short, and typed ones are slow to make. */
  readonly #nothing: number[];
  readonly #dealtBy = new Map<Tower, number[]>();

  constructor(battle: Battle, threats: readonly Threat[], routes: Routes) {
    this.routes = routes;
    this.#battle = battle;
    this.#threats = threats;
    this.#ways = [...new Set(threats.map(({ unit }) => routes[unit.gait]))];
    this.#waysOf = threats.map(({ unit }) => this.#ways.indexOf(routes[unit.gait]));
    this.#lairs = battle.level.map.lairs.length;
    this.#nothing = [...new Float64Array(threats.length * this.#lairs)];
    this.#dealt = this.#nothing.slice();
    for (const tower of battle.state.towers) {
      const dealt = this.#estimate(battle.level.towers[tower.kind], tower, battle.aidOf(tower));
      this.#dealtBy.set(tower, dealt);
      addTo(this.#dealt, dealt, 1);
    }
    this.danger = this.#dangerOf(this.#dealt);
  }

  /** The danger that is left with a tower of this kind on a site, in place of any that is there. */
  dangerWith(kind: TowerKind, site: Cell): number {
    const battle = this.#battle;
    const old = battle.towerAt(site.x, site.y);
    const dealt = this.#estimate(kind, site, old ? battle.aidOf(old) : this.#aidAt(kind, site));
    addTo(dealt, this.#dealt, 1);
    for (const [tower, its] of this.#dealtBy) {
      if (tower === old) addTo(dealt, its, -1);
      else if (isBanner(kind) && isAidedBy(kind, site, battle.level.towers[tower.kind], tower)) {
        const { power, reach } = battle.aidOf(tower);
        const stronger = Math.max(0, (1 + kind.boost) / power - 1);
        addTo(dealt, its, stronger + WORTH_OF_REACH * Math.max(0, (1 + kind.extend) / reach - 1));
      }
    }
    return this.#dangerOf(dealt);
  }

  /** For each lair, what a tile of its route for a gait is worth to a kind of tower. */
  needsOf(kind: TowerKind, gait: Gait): number[] {
    const needs = new Array<number>(this.#lairs).fill(0);
    this.#threats.forEach((threat, index) => {
      if (threat.unit.gait !== gait) return;
      const share = damageTo(threat, threat, kind, 2 * kind.range, ALONE) / this.#healthOf(threat);
      for (let lair = 0; lair < this.#lairs; lair++) {
        const risk = this.#riskOf(threat, this.#dealt[index * this.#lairs + lair]);
        needs[lair] += threat.weight * share * risk * risk * risk;
      }
    });
    return needs;
  }

  #estimate(kind: TowerKind, site: Cell, aid: Aid): number[] {
    const lairs = this.#lairs;
    const dealt = this.#nothing.slice();
    const surroundings = this.#surroundingsOf(kind, site, aid);
    const range = kind.range * aid.reach;
    const covers = this.#ways.map((ways) => ways.map((way) => coveredBy(kind, site, range, way)));
    for (let index = 0; index < this.#threats.length; index++) {
      const threat = this.#threats[index];
      const cover = covers[this.#waysOf[index]];
      // The lairs that it sees share its time.
      let seen = 0;
      for (const tiles of cover) if (tiles > 0) seen++;
      if (seen === 0) continue;
      const file = {
        count: Math.max(1, (threat.count * seen) / lairs),
        interval: (threat.interval * lairs) / seen,
      };
      const sharing = Math.min(seen, file.count);
      for (let lair = 0; lair < lairs; lair++) {
        if (cover[lair] === 0) continue;
        const damage = damageTo(threat, file, kind, cover[lair], surroundings);
        dealt[index * lairs + lair] = damage / sharing;
      }
    }
    return dealt;
  }

  #surroundingsOf(kind: TowerKind, site: Cell, { power }: Aid): Surroundings {
    let fire = 0;
    let rivals = 0;
    const { level, state } = this.#battle;
    for (const tower of effectOf(kind) ? state.towers : []) {
      const other = level.towers[tower.kind];
      if ((tower.x === site.x && tower.y === site.y) || !reachesTile(other, tower, site)) continue;
      if (effectOf(other) === effectOf(kind)) rivals++;
      else fire += (other.damage * TICKS_PER_SECOND) / Math.max(1, other.reload);
    }
    return { power, fire, rivals };
  }

  #aidAt(kind: TowerKind, site: Cell): Aid {
    const { level, state, figures } = this.#battle;
    let { power, reach } = NO_AID;
    for (const tower of figures.has.banners ? state.towers : []) {
      const banner = level.towers[tower.kind];
      if (!isBanner(banner) || !isAidedBy(banner, tower, kind, site)) continue;
      power = Math.max(power, 1 + banner.boost);
      reach = Math.max(reach, 1 + banner.extend);
    }
    return { power, reach };
  }

  #dangerOf(dealt: number[]): number {
    let danger = 0;
    let at = 0;
    for (const threat of this.#threats) {
      for (let lair = 0; lair < this.#lairs; lair++) {
        const risk = this.#riskOf(threat, dealt[at++]);
        danger += threat.weight * risk * risk;
      }
    }
    return danger;
  }

  #riskOf(threat: Threat, dealt: number): number {
    return 1 / (HEAD_START + dealt / this.#healthOf(threat));
  }

  /** Of those that leave one lair. */
  #healthOf({ count, health }: Threat): number {
    return Math.max(1, count / this.#lairs) * health;
  }
}

const ALONE: Surroundings = { power: 1, fire: 0, rivals: 0 };

function effectOf({ shot, slow, poison }: TowerKind): 'hold' | 'slow' | 'poison' | undefined {
  if (shot === 'soldiers') return 'hold';
  if (slow < 1) return 'slow';
  return poison > 0 ? 'poison' : undefined;
}

function addTo(sums: number[], values: number[], factor: number): void {
  for (let at = 0; at < sums.length; at++) sums[at] += factor * values[at];
}
