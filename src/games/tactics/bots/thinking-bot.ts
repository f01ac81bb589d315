import type { Bot } from 'gridwright/core';
import type { Cell } from 'gridwright/grid';
import { aim } from '../rules/aim.ts';
import { Battle, cellOf, isAt, tileOf } from '../rules/battle.ts';
import type { Command } from '../rules/commands.ts';
import { canSeize } from '../rules/ending.ts';
import type { Level } from '../rules/level.ts';
import type { State, Unit } from '../rules/state.ts';
import { type Action, bestAction } from './actions.ts';
import { nextAdvance } from './advance.ts';
import { Appraisal } from './appraisal.ts';
import { Bearings } from './bearings.ts';
import type { Temperament } from './temperament.ts';

export type TacticsBot = Bot<Level, State, Command>;

/** Enough for every option of the six or so units that a clash usually has. */
const USUAL_NODES = 400;

/**
 * Weighs every attack by its exact forecast and by the danger that it leaves the attacker in, and
 * makes the best one first. When none is left that is worth making, it advances.
 */
export function thinkingBot(name: string, temperament: Temperament): TacticsBot {
  return {
    name,
    join({ data, seed, nodes = USUAL_NODES }) {
      const bearings = new Bearings();
      return {
        choose(state) {
          const appraisal = new Appraisal(new Battle(data, state), temperament, seed);
          const ready = state.units.filter((unit) => unit.side === state.side && !unit.hasActed);
          const act = (units: Unit[]) => {
            const action = bestAction(appraisal, units, Math.max(1, nodes));
            return action && firstStepOf(appraisal.battle, action);
          };
          return (
            seize(appraisal, ready) ??
            act(ready.filter((unit) => unit.hasMoved)) ??
            act(ready.filter((unit) => !unit.hasMoved)) ??
            nextAdvance(appraisal, bearings, ready) ?? { type: 'end-turn' }
          );
        },
      };
    },
  };
}

function seize(appraisal: Appraisal, ready: readonly Unit[]): Command | undefined {
  const { level } = appraisal.battle;
  if (level.objective.type !== 'seize') return undefined;
  const { at } = level.objective;
  const isThere = (cell: Cell) => isAt(cell, cellOf(at));
  const unit = ready.find((one) => canSeize(level, one) && appraisal.stopsOf(one).some(isThere));
  if (!unit) return undefined;
  return isThere(unit) ? { type: 'wait', at } : { type: 'move', from: tileOf(unit), to: at };
}

/** An attack walks by itself, but only to the nearest tile. Any other takes a move first. */
function firstStepOf(battle: Battle, { unit, from, command }: Action): Command {
  const aimed = 'target' in command ? aim(battle, unit, command) : undefined;
  const start = typeof aimed === 'object' ? aimed.from : unit;
  return isAt(start, from) || isAt(unit, from)
    ? command
    : { type: 'move', from: tileOf(unit), to: tileOf(from) };
}
