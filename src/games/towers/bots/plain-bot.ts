import type { Bot } from 'gridwright/core';
import { seedRandom } from 'gridwright/math';
import { Battle } from '../rules/battle.ts';
import type { Command } from '../rules/commands.ts';
import { indexOf } from '../rules/figures.ts';
import type { TowerKind } from '../rules/kinds.ts';
import { type Level, TICKS_PER_SECOND } from '../rules/level.ts';
import { firstStages } from '../rules/stages.ts';
import type { State } from '../rules/state.ts';
import { bestSite } from './best-site.ts';

const TOWERS_BEFORE_UPGRADING = 10;

/** Spends its gold once a second, as a sensible beginner would. It never sells or calls a wave. */
export const plainBot: Bot<Level, State, Command> = {
  name: 'plain',
  join({ data: level, seed, refuse }) {
    const buildable = firstStages(level.towers).toSorted((a, b) => worth(b) - worth(a));

    function nextTower(battle: Battle): Command | 'saving' | undefined {
      const { gold, tick, towers } = battle.state;
      const shot = wantedShot(battle.state);
      const kind = buildable.find((tower) => tower.shot === shot) ?? buildable.at(0);
      if (!kind) return undefined;
      if (kind.cost > gold) return 'saving';
      const at = bestSite(battle, kind.range, seedRandom(seed, tick, towers.length));
      return at && { type: 'build', at, tower: kind.name };
    }

    return {
      choose(state, player) {
        if (state.tick % TICKS_PER_SECOND !== 0) return undefined;
        const battle = Battle.of(level, state);
        const plan =
          (isUpgradeDue(battle, buildable) ? cheapestUpgrade(battle) : undefined) ??
          nextTower(battle) ??
          cheapestUpgrade(battle);
        return plan === 'saving' || !plan || refuse(state, player, plan) ? undefined : plan;
      },
    };
  },
};

/** Damage a tick for each gold paid. */
function worth({ damage, reload, cost }: TowerKind): number {
  return Math.max(1, damage) / reload / Math.max(1, cost);
}

function wantedShot({ towers, wave }: State): TowerKind['shot'] {
  const number = towers.length + 1;
  if (number % 7 === 0) return 'frost';
  return number % 3 === 0 && wave >= 3 ? 'ball' : 'arrow';
}

/** From ten towers on, it upgrades one tower for each that it builds. */
function isUpgradeDue({ level, state }: Battle, buildable: readonly TowerKind[]): boolean {
  const extra = state.towers.length - TOWERS_BEFORE_UPGRADING + 1;
  const upgraded = state.towers.filter(({ kind }) => !buildable.includes(level.towers[kind]));
  return upgraded.length < extra;
}

function cheapestUpgrade({ level, state, figures }: Battle): Command | undefined {
  let cheapest: Command | undefined;
  let lowest = Infinity;
  for (const { x, y, kind } of state.towers) {
    for (const to of level.towers[kind].upgrades) {
      const { cost } = level.towers[indexOf(figures.towerIndex, to)];
      if (cost >= lowest) continue;
      lowest = cost;
      cheapest = { type: 'upgrade', at: [x, y], to };
    }
  }
  return cheapest;
}
