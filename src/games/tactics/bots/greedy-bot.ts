import { type Cell, manhattan } from 'gridwright/grid';
import { Battle, isAt, tileOf } from '../rules/battle.ts';
import type { Command } from '../rules/commands.ts';
import { refuse } from '../rules/rules.ts';
import type { Unit } from '../rules/state.ts';
import { rangeLeft, stopsIn } from '../rules/walk.ts';
import { Bearings } from './bearings.ts';
import { breach } from './breach.ts';
import { withinReachOf } from './goals.ts';
import type { TacticsBot } from './thinking-bot.ts';

/** Each unit in turn attacks the nearest foe that it can, or else walks the shortest way to one. */
export const greedyBot: TacticsBot = {
  name: 'greedy',
  join({ data }) {
    const bearings = new Bearings();
    return {
      choose(state) {
        const unit = state.units.find(({ side, hasActed }) => side === state.side && !hasActed);
        return unit ? charge(new Battle(data, state), bearings, unit) : { type: 'end-turn' };
      },
    };
  },
};

function charge(battle: Battle, bearings: Bearings, unit: Unit): Command {
  const from = tileOf(unit);
  const foes = battle.state.units.filter(({ side }) => side !== unit.side);
  const attack = foes
    .toSorted((a, b) => manhattan(a, unit) - manhattan(b, unit))
    .map((foe): Command => ({ type: 'attack', from, target: tileOf(foe) }))
    .find((command) => refuse(battle, command) === undefined);
  if (attack) return attack;

  const distance = bearings.towards(battle, unit, withinReachOf(battle, unit, foes));
  const blow = breach(battle, unit, distance);
  if (blow) return blow;
  const nearer = (a: Cell, b: Cell) => (distance(b) < distance(a) ? b : a);
  const best = stopsIn(battle, unit, rangeLeft(battle, unit)).reduce(nearer);
  if (!isAt(best, unit)) return { type: 'move', from, to: tileOf(best) };
  return { type: 'wait', at: from };
}
