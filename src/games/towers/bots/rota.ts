import { seedRandom } from 'gridwright/math';
import type { Battle } from '../rules/battle.ts';
import type { Command } from '../rules/commands.ts';
import { indexOf } from '../rules/figures.ts';
import { canAffect, type TowerKind } from '../rules/kinds.ts';
import type { Level } from '../rules/level.ts';
import { firstStages } from '../rules/stages.ts';
import type { State } from '../rules/state.ts';
import { bestSite } from './best-site.ts';

const TOWERS_BEFORE_UPGRADING = 10;
const SHOTS: readonly TowerKind['shot'][] = ['arrow', 'ball', 'frost'];

/** Whether a fixed rota will do: one line for each of its shots at most, and nothing that evades them. */
export function suitsRota({ towers, units }: Level): boolean {
  const shots = firstStages(towers).map(({ shot }) => shot);
  return (
    shots.every((shot, index) => SHOTS.includes(shot) && shots.indexOf(shot) === index) &&
    towers.every(({ shape, upgrades }) => shape === 'circle' && upgrades.length <= 1) &&
    units.every((unit) => unit.gait === 'road' && towers.every((kind) => canAffect(kind, unit)))
  );
}

/** What the rota buys next. The gold may not be enough for it. */
export function nextInRota(battle: Battle, seed: number): Command | undefined {
  const plan =
    (isUpgradeDue(battle) ? cheapestUpgrade(battle) : undefined) ??
    nextTower(battle, seed) ??
    cheapestUpgrade(battle);
  return plan === 'saving' ? undefined : plan;
}

function nextTower(battle: Battle, seed: number): Command | 'saving' | undefined {
  const { gold, tick, towers } = battle.state;
  const buildable = firstStages(battle.level.towers).toSorted((a, b) => worth(b) - worth(a));
  const shot = wantedShot(battle.state);
  const kind = buildable.find((tower) => tower.shot === shot) ?? buildable.at(0);
  if (!kind) return undefined;
  if (kind.cost > gold) return 'saving';
  const at = bestSite(battle, kind.range, seedRandom(seed, tick, towers.length));
  return at && { type: 'build', at, tower: kind.name };
}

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
export function isUpgradeDue({ level, state }: Battle): boolean {
  const buildable = firstStages(level.towers);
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
