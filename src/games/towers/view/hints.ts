import type { Battle } from '../rules/battle.ts';
import { refuseUpgrade } from '../rules/building.ts';
import { firstStages } from '../rules/stages.ts';

export type Hint = 'build' | 'bar' | 'more' | 'maze' | 'call' | 'spend' | 'armour' | 'upgrade';

/** The one thing that a new player most needs to know now. Doing it makes the hint go away. */
export function hintFor(battle: Battle, isFromBar: boolean): Hint | undefined {
  const { level, state } = battle;
  const buildable = firstStages(level.towers);
  const cheapest = Math.min(...buildable.map(({ cost }) => cost));
  const standing = state.towers.map(({ kind }) => level.towers[kind]);

  if (state.towers.length === 0)
    return state.gold >= cheapest ? (isFromBar ? 'bar' : 'build') : undefined;
  if (state.wave === 0) {
    if (state.gold < cheapest) return level.calling ? 'call' : undefined;
    return state.mode === 'open' ? 'maze' : 'more';
  }
  if (state.countdown === 0) return undefined;

  const isArmoured = (name: string) =>
    level.units.some((unit) => unit.name === name && unit.armour > 0);
  const hasBall = (kinds: typeof buildable) => kinds.some(({ shot }) => shot === 'ball');
  if (
    battle.schedule.at(state.wave).groups.some(({ unit }) => isArmoured(unit)) &&
    hasBall(buildable) &&
    !hasBall(standing)
  ) {
    return 'armour';
  }
  const canUpgrade = state.towers.some((tower) => !refuseUpgrade(battle, tower));
  if (state.wave >= 3 && canUpgrade && standing.every((kind) => buildable.includes(kind)))
    return 'upgrade';
  return state.wave <= 3 && state.gold >= 2 * cheapest ? 'spend' : undefined;
}
