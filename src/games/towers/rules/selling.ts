import type { Battle } from './battle.ts';
import type { Refusal } from './commands.ts';
import type { Event } from './events.ts';
import type { Tower } from './state.ts';
import { isWaveOn } from './waves.ts';

export function refuseSale({ level }: Battle): Refusal | undefined {
  return level.selling ? undefined : 'no-sale';
}

/** The ticks that a sale would take now. A slow one keeps a maze from being opened and shut at will. */
export function saleTicks({ level, state }: Battle): number {
  return isWaveOn(state) ? level.sale : 0;
}

export function refundFor({ paid }: Tower): number {
  return Math.floor((paid * 7) / 10);
}

/** A tower that is being sold stands in the way, and neither fights nor aids. */
export function sell(battle: Battle, tower: Tower, events?: Event[]): void {
  battle.beginSale(tower, saleTicks(battle));
  if (tower.sale === 0) pullDown(battle, tower, events);
  else events?.push({ type: 'sale-begun', x: tower.x + 0.5, y: tower.y + 0.5 });
}

export function finishSales(battle: Battle, events?: Event[]): void {
  const { towers } = battle.state;
  for (let at = towers.length - 1; at >= 0; at--) {
    if (towers[at].sale > 0 && --towers[at].sale === 0) pullDown(battle, towers[at], events);
  }
}

function pullDown(battle: Battle, tower: Tower, events?: Event[]): void {
  const refund = refundFor(tower);
  battle.state.gold += refund;
  battle.removeTower(tower);
  events?.push({ type: 'sold', refund, x: tower.x + 0.5, y: tower.y + 0.5 });
}
