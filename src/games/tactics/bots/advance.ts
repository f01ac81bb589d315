import type { Cell } from 'gridwright/grid';
import { isAt, tileOf } from '../rules/battle.ts';
import type { Command } from '../rules/commands.ts';
import type { Unit } from '../rules/state.ts';
import type { Appraisal } from './appraisal.ts';
import type { Bearings } from './bearings.ts';
import { breach } from './breach.ts';
import { goalOf, isArmed } from './goals.ts';
import { sampleOf } from './sample.ts';
import { isDecisive } from './worth.ts';

/** What a step towards the goal is worth, where a unit is worth about 100. */
const PACE = 1.2;

/** The next move of the units that have nothing to strike: those in front first, to make way. */
export function nextAdvance(
  appraisal: Appraisal,
  bearings: Bearings,
  units: readonly Unit[],
): Command | undefined {
  const { battle } = appraisal;
  // Units that are alike have one goal, and asking for each would take the square of their number.
  const distances = new Map<string, (cell: Cell) => number>();
  const distanceFor = (unit: Unit) => {
    const key = `${unit.type} ${unit.level} ${unit.weapons.map(({ name }) => name)}`;
    const goal = distances.has(key) ? undefined : goalOf(battle, unit);
    const distance = distances.get(key) ?? (goal ? bearings.towards(battle, unit, goal) : () => 0);
    distances.set(key, distance);
    return distance;
  };
  const marchers = units.filter(({ stance }) => stance === 'charge');
  const follows = (unit: Unit) => !isArmed(battle, unit) || isDecisive(battle, unit);
  const vanguard = marchers
    .filter((unit) => !follows(unit))
    .map((unit) => ({ unit, ahead: distanceFor(unit)(unit) }))
    .sort((a, b) => a.ahead - b.ahead)
    .map(({ unit }) => unit);

  for (const unit of [...vanguard, ...marchers.filter(follows)]) {
    const command = advance(appraisal, unit, distanceFor(unit));
    if (command) return command;
  }
  return undefined;
}

function advance(appraisal: Appraisal, unit: Unit, distance: (cell: Cell) => number) {
  const blow = breach(appraisal.battle, unit, distance);
  if (blow || unit.hasMoved) return blow;
  const all = appraisal.stopsOf(unit);
  const foremost = all.reduce((a, b) => (distance(b) < distance(a) ? b : a));
  const stops = [...sampleOf(all), foremost];
  const scores = stops.map((stop) => appraisal.standing(unit, stop) - PACE * distance(stop));
  const best = stops[scores.indexOf(Math.max(...scores))];
  const at = tileOf(unit);
  if (!isAt(best, unit)) return { type: 'move', from: at, to: tileOf(best) } as const;

  // Saying that it stays lets those behind count on it to bar the way.
  const holdsLine =
    appraisal.temperament.caution > 0 && appraisal.threats.foesReaching(unit).length > 0;
  return holdsLine ? ({ type: 'wait', at } as const) : undefined;
}
