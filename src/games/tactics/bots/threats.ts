import { type Cell, manhattan, movementRange, rangeRing } from 'gridwright/grid';
import { toolsOf } from '../rules/aim.ts';
import type { Battle } from '../rules/battle.ts';
import { farthestOf, reachFrom } from '../rules/danger.ts';
import { strikerOf } from '../rules/exchange.ts';
import { skillFor } from '../rules/figures.ts';
import { CLOSED, type Terrain } from '../rules/level.ts';
import type { Unit } from '../rules/state.ts';
import { groundCostFor, stepsOf } from '../rules/walk.ts';

/** What one foe could do to a unit in its next turn. */
export interface Threat {
  readonly foe: Unit;
  readonly likely: number;
  /** If every blow hits, though none is critical. */
  readonly worst: number;
  /** Whether it would come, or stay, only for this unit: no friend is in its reach already. */
  readonly isFresh: boolean;
  readonly isMelee: boolean;
}

/** A foe, and the most tiles away that it could strike. The rest is found when first asked for. */
interface Menace {
  readonly foe: Unit;
  readonly farthest: number;
  reach?: ReadonlySet<number>;
  isEngaged?: boolean;
}

/**
 * Who could strike where, once a side's turn is over. Unlike the danger zone it looks ahead: only
 * friends who are done moving bar the way, as the others may leave and foes make room for each other.
 */
export class Threats {
  readonly #battle: Battle;
  readonly #side: number;
  readonly #menaces: ReadonlyMap<Unit, Menace>;
  readonly #byTile = new Map<number, Unit[]>();
  readonly #known = new Map<Terrain, Map<number, Threat>>();

  constructor(battle: Battle, side: number) {
    this.#battle = battle;
    this.#side = side;
    const foes = battle.state.units.filter((unit) => unit.side !== side);
    this.#menaces = new Map(foes.map((foe) => [foe, { foe, farthest: farthestOf(battle, foe) }]));
  }

  foesReaching(cell: Cell): readonly Unit[] {
    const index = this.#battle.indexOf(cell);
    let foes = this.#byTile.get(index);
    if (foes) return foes;
    foes = [];
    for (const menace of this.#menaces.values())
      if (this.#reaches(menace, cell)) foes.push(menace.foe);
    this.#byTile.set(index, foes);
    return foes;
  }

  /** The blows that could land on a unit there. Only so many foes can stand beside one tile. */
  against(unit: Unit, at: Cell): Threat[] {
    const threats = this.foesReaching(at).map((foe) => this.#threatOf(foe, unit, at));
    if (threats.length < 2) return threats;
    let room = rangeRing(this.#battle, at, 1, 1).filter((cell) => this.#hasRoom(cell)).length;
    return threats.sort((a, b) => b.likely - a.likely).filter((one) => !one.isMelee || room-- > 0);
  }

  #reaches(menace: Menace, cell: Cell): boolean {
    if (manhattan(menace.foe, cell) > menace.farthest) return false;
    menace.reach ??= this.#reachOf(menace.foe);
    return menace.reach.has(this.#battle.indexOf(cell));
  }

  #reachOf(foe: Unit): Set<number> {
    const battle = this.#battle;
    const groundCost = groundCostFor(battle, foe);
    const { cells } = movementRange(battle, [foe], stepsOf(battle, foe), (x, y) =>
      this.#stays(battle.unitAt({ x, y })) ? Infinity : groundCost(x, y),
    );
    return reachFrom(battle, foe, cells);
  }

  #isEngaged(foe: Unit): boolean {
    const menace = this.#menaces.get(foe);
    if (!menace) return false;
    const { units } = this.#battle.state;
    menace.isEngaged ??= units.some((unit) => this.#stays(unit) && this.#reaches(menace, unit));
    return menace.isEngaged;
  }

  #stays(unit: Unit | undefined): boolean {
    return unit?.side === this.#side && (unit.hasMoved || unit.hasActed || unit.stance === 'hold');
  }

  #hasRoom(cell: Cell): boolean {
    const { foot, wing } = this.#battle.terrainAt(cell).costs;
    return (foot !== CLOSED || wing !== CLOSED) && !this.#stays(this.#battle.unitAt(cell));
  }

  /** Worked out once for each kind of ground, which is near enough for a guess. */
  #threatOf(foe: Unit, unit: Unit, at: Cell): Threat {
    const battle = this.#battle;
    const terrain = battle.terrainAt(at);
    const known = this.#known.get(terrain) ?? new Map<number, Threat>();
    this.#known.set(terrain, known);
    const key = foe.id * (battle.state.units.length + battle.state.fallen.length) + unit.id;
    const threat = known.get(key) ?? this.#weigh(foe, unit, at);
    known.set(key, threat);
    return threat;
  }

  #weigh(foe: Unit, unit: Unit, at: Cell): Threat {
    const battle = this.#battle;
    const victim = { unit, at, weapon: toolsOf(battle, unit, 'attack').at(0) };
    const blows = skillFor(battle.book, foe, 'strike-twice') ? 2 : 1;
    const arms = toolsOf(battle, foe, 'attack');
    let [likely, worst] = [0, 0];
    for (const weapon of arms) {
      const { damage, hit, critical } = strikerOf(battle, { unit: foe, at: foe, weapon }, victim);
      likely = Math.max(likely, (blows * damage * hit * (100 + critical)) / 10_000);
      worst = Math.max(worst, blows * damage);
    }
    const isFresh = foe.stance === 'charge' && !this.#isEngaged(foe);
    return { foe, likely, worst, isFresh, isMelee: arms.every(({ maxRange }) => maxRange === 1) };
  }
}
