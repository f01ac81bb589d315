import type { FigureAction } from 'gridwright/formats';
import { manhattan } from 'gridwright/grid';
import type { Battle } from '../../rules/battle.ts';
import { isProtected } from '../../rules/ending.ts';
import { fullHealthOf } from '../../rules/figures.ts';
import type { Unit } from '../../rules/state.ts';

/** A unit as it is shown, which lags behind the rules while an action is played out. */
export interface Actor {
  readonly id: number;
  readonly type: string;
  readonly side: number;
  x: number;
  y: number;
  health: number;
  fullHealth: number;
  level: number;
  isSpent: boolean;
  facesLeft: boolean;
  /** While it walks or strikes that way. */
  upright?: 'up' | 'down';
  /** A picture over its head: a crown for a leader, a letter for one who must not fall. */
  readonly token?: string;
  /** Without one, it idles. */
  acting?: { readonly clip: FigureAction; readonly time: number };
  /** These do not move its base: a lunge, a dodge, a fall. */
  offset: { x: number; y: number };
  alpha: number;
  tint?: number;
}

/** The actors of a battle. */
export class Troupe {
  #actors = new Map<number, Actor>();

  get actors(): Iterable<Actor> {
    return this.#actors.values();
  }

  get(id: number): Actor | undefined {
    return this.#actors.get(id);
  }

  /** Makes all as the state has it. Each turns to its nearest foe. */
  match(battle: Battle): void {
    this.#actors = new Map(battle.state.units.map((unit) => [unit.id, actorOf(battle, unit)]));
  }

  enter(battle: Battle, unit: Unit): Actor {
    const actor = actorOf(battle, unit);
    this.#actors.set(unit.id, actor);
    return actor;
  }

  leave(id: number): void {
    this.#actors.delete(id);
  }
}

function actorOf(battle: Battle, unit: Unit): Actor {
  const { id, type, side, x, y, health, level } = unit;
  let nearest: Unit | undefined;
  for (const other of battle.state.units) {
    if (other.side === side || other.x === x) continue;
    if (!nearest || manhattan(unit, other) < manhattan(unit, nearest)) nearest = other;
  }
  return {
    ...{ id, type, side, x, y, health, level },
    fullHealth: fullHealthOf(battle.book, unit),
    isSpent: unit.hasActed,
    facesLeft: nearest !== undefined && nearest.x < x,
    token: unit.isLeader
      ? 'icon-crown'
      : isProtected(battle.level, unit)
        ? 'icon-letter'
        : undefined,
    offset: { x: 0, y: 0 },
    alpha: 1,
  };
}
