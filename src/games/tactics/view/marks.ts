import type { Cell } from 'gridwright/grid';
import { isTarget } from '../rules/aim.ts';
import type { Battle } from '../rules/battle.ts';
import { dangerZone, reachFrom, widestDangerZone } from '../rules/danger.ts';
import { CLOSED, PLAYER } from '../rules/level.ts';
import type { Unit } from '../rules/state.ts';
import { rangeLeft, rangeOf, stopsIn } from '../rules/walk.ts';

/** What is drawn over the map. Sets hold the indices of tiles. */
export interface Marks {
  readonly moves?: ReadonlySet<number>;
  readonly strikes?: ReadonlySet<number>;
  readonly heals?: ReadonlySet<number>;
  /** The ranges are of a unit that is only pointed at. */
  readonly isFaint?: boolean;
  /** What foes could strike if they made way for each other, and of that, what they can as they stand. */
  readonly danger?: ReadonlySet<number>;
  readonly presentDanger?: ReadonlySet<number>;
  /** The ids of the foes that were picked for the danger zone. */
  readonly watched?: ReadonlySet<number>;
  readonly path?: readonly Cell[];
  readonly selected?: Cell;
  readonly cursor?: Cell;
  readonly target?: Cell;
}

/** Whose reach is shown: every foe's, or that of those with these ids. */
export type Watch = 'all' | ReadonlySet<number>;

/** Where a unit can go, and beyond that what it can strike or heal: now, or for a foe in its next turn. */
export function rangeMarks(battle: Battle, unit: Unit): Marks {
  const range = unit.side === battle.state.side ? rangeLeft(battle, unit) : rangeOf(battle, unit);
  const stops = stopsIn(battle, unit, range);
  const moves = new Set(stops.map((cell) => battle.indexOf(cell)));
  const isWorthMarking = (index: number) => {
    const cell = battle.cellAt(index);
    if (isTarget(battle, unit, 'attack', cell)) return true;
    return !moves.has(index) && !battle.unitAt(cell) && canHoldAnyone(battle, cell);
  };
  return {
    moves,
    strikes: new Set([...reachFrom(battle, unit, stops)].filter(isWorthMarking)),
    heals: new Set(
      [...reachFrom(battle, unit, stops, 'heal')].filter((index) =>
        isTarget(battle, unit, 'heal', battle.cellAt(index)),
      ),
    ),
  };
}

export function dangerMarks(battle: Battle, watch: Watch): Marks {
  const foes = battle.state.units.filter(
    ({ id, side }) => side !== PLAYER && (watch === 'all' || watch.has(id)),
  );
  return {
    danger: widestDangerZone(battle, foes),
    presentDanger: dangerZone(battle, foes),
    watched: watch === 'all' ? undefined : watch,
  };
}

/** The same key or click that shows a foe's reach, or all foes', hides it again. */
export function toggled(watch: Watch, foe?: Unit): Watch {
  if (!foe) return watch === 'all' ? new Set() : 'all';
  const ids = new Set(watch === 'all' ? [] : watch);
  if (!ids.delete(foe.id)) ids.add(foe.id);
  return ids;
}

function canHoldAnyone(battle: Battle, cell: Cell): boolean {
  return Object.values(battle.terrainAt(cell).costs).some((cost) => cost !== CLOSED);
}
