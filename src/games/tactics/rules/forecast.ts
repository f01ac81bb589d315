import { type Chance, everyRoll } from 'gridwright/core';
import type { Aim } from './aim.ts';
import type { Battle } from './battle.ts';
import { type Exchange, type Fight, fight, planExchange } from './exchange.ts';

/** Every way that an attack can go, found by running the code that resolves it. */
export interface Forecast extends Exchange {
  readonly fights: readonly Chance<Fight>[];
  /** The probabilities that the defender falls, and that the attacker does. */
  readonly kill: number;
  readonly death: number;
  /** The health that each loses, on average. */
  readonly dealt: number;
  readonly taken: number;
}

export function forecast(battle: Battle, aim: Aim): Forecast {
  const exchange = planExchange(battle, aim);
  const fights = everyRoll((dice) => fight(exchange, dice));
  let [kill, death, dealt, taken] = [0, 0, 0, 0];
  for (const { probability, result } of fights) {
    if (result.defenderHealth === 0) kill += probability;
    if (result.attackerHealth === 0) death += probability;
    dealt += probability * (exchange.defenderHealth - result.defenderHealth);
    taken += probability * (exchange.attackerHealth - result.attackerHealth);
  }
  return Object.assign(exchange, { fights, kill, death, dealt, taken });
}
