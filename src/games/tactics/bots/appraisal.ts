import type { Cell } from 'gridwright/grid';
import { clamp, type Random, randomFraction, seedRandom } from 'gridwright/math';
import type { Battle } from '../rules/battle.ts';
import { fullHealthOf } from '../rules/figures.ts';
import { PLAYER } from '../rules/level.ts';
import type { Unit } from '../rules/state.ts';
import { rangeLeft, stopsIn } from '../rules/walk.ts';
import { Neighbours } from './neighbours.ts';
import type { Temperament } from './temperament.ts';
import { Threats } from './threats.ts';
import { isDecisive, worthOf } from './worth.ts';

/** The share of a unit's worth that lies in its health, as against its being there at all. */
const HEALTH_SHARE = 0.5;
/** Wounds from a foe that would strike somebody anyway, or that will never come out, count little. */
const STALE_SHARE = 0.15;
/** A unit that hangs back only sends the blows to a friend, so danger counts less in an attack. */
const ATTACKING_SHARE = 0.25;

/** What an action would change about the danger that a unit is left in. */
export interface Aftermath {
  readonly health: number;
  readonly target?: Unit;
  /** The probability that the target is gone. */
  readonly kill?: number;
}

/** The board as one side judges it, for one command. */
export class Appraisal {
  readonly battle: Battle;
  readonly temperament: Temperament;
  readonly neighbours: Neighbours;
  /** The options weighed so far. */
  nodes = 0;
  readonly #random: Random;
  readonly #stops = new Map<Unit, Cell[]>();
  readonly #worths = new Map<Unit, number>();
  /** From 1 down to 0: how much of its care it has left. */
  readonly nerve: number;
  #threats: Threats | undefined;

  constructor(battle: Battle, temperament: Temperament, seed: number) {
    const { round, side, lastBlood, units } = battle.state;
    this.battle = battle;
    this.temperament = temperament;
    this.neighbours = new Neighbours(units);
    this.#random = seedRandom(seed, round, units.filter((unit) => unit.hasActed).length);
    // Two careful sides would stare at each other for ever, so each quiet round frays the nerves.
    const isTimed = battle.level.objective.type === 'survive';
    const quiet = isTimed ? (side === PLAYER ? 0 : 2) : round - lastBlood - temperament.patience;
    this.nerve = quiet > 0 ? 1 / (1 + quiet * quiet) : 1;
  }

  get threats(): Threats {
    this.#threats ??= new Threats(this.battle, this.battle.state.side);
    return this.#threats;
  }

  /** Where a unit can still go in this turn, its own tile first. */
  stopsOf(unit: Unit): Cell[] {
    const stops = this.#stops.get(unit) ?? stopsIn(this.battle, unit, rangeLeft(this.battle, unit));
    this.#stops.set(unit, stops);
    return stops;
  }

  worthOf(unit: Unit): number {
    const worth = this.#worths.get(unit) ?? worthOf(this.battle, unit);
    this.#worths.set(unit, worth);
    return worth;
  }

  /** What so many points of a unit's health are worth. */
  priceOf(unit: Unit, health: number): number {
    return (HEALTH_SHARE * this.worthOf(unit) * health) / fullHealthOf(this.battle.book, unit);
  }

  whim(): number {
    return this.temperament.whim * randomFraction(this.#random);
  }

  /** What it is worth to a unit to end its turn on a tile: the ground's gift, less the danger. */
  standing(unit: Unit, at: Cell, after: Aftermath = unit): number {
    this.nodes++;
    const wounds = fullHealthOf(this.battle.book, unit) - after.health;
    const gift = this.priceOf(unit, Math.min(wounds, this.battle.terrainAt(at).healing));
    const { caution } = this.temperament;
    return caution > 0 ? gift - caution * this.#danger(unit, at, after) : gift;
  }

  #danger(unit: Unit, at: Cell, { health, target, kill = 0 }: Aftermath): number {
    let [likely, worst, wounds] = [0, 0, 0];
    for (const threat of this.threats.against(unit, at)) {
      const comes = threat.foe === target ? 1 - kill : 1;
      likely += comes * threat.likely;
      worst += comes > 0 ? threat.worst : 0;
      wounds += comes * threat.likely * (threat.isFresh ? 1 : STALE_SHARE);
    }
    const isVital = isDecisive(this.battle, unit);
    const death = worst < health ? 0 : clamp((likely / health - 0.5) / 0.7, isVital ? 0.15 : 0, 1);
    // A unit whose fall ends the battle fears death for longer, and wounds no more than any other.
    const scratches = this.priceOf(unit, Math.min(wounds, health)) / (isVital ? 3 : 1);
    const fear = isVital ? Math.sqrt(this.nerve) : this.nerve;
    const share = target && !isVital ? ATTACKING_SHARE : 1;
    return share * (fear * death * this.worthOf(unit) + this.nerve * scratches);
  }
}
