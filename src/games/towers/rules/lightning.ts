import { length } from 'gridwright/math';
import type { Battle } from './battle.ts';
import { NOBODY } from './crowd.ts';
import type { Event } from './events.ts';
import { hit } from './hit.ts';
import type { Tower } from './state.ts';

/** Strikes a target at once, and leaps on to the nearest that it has not struck, weaker each time. */
export function zap(battle: Battle, tower: Tower, target: number, events?: Event[]): void {
  const { x, y } = battle.state.enemies;
  const kind = battle.level.towers[tower.kind];
  const chain = [target];
  while (chain.length <= kind.jumps) {
    const next = nextLink(battle, tower, chain);
    if (next === NOBODY) break;
    chain.push(next);
  }

  tower.reload = kind.reload;
  events?.push({
    type: 'zapped',
    tower: tower.kind,
    x: tower.x + 0.5,
    y: tower.y + 0.5,
    through: chain.map((enemy) => ({ x: x[enemy], y: y[enemy] })),
  });
  let { power } = battle.aidOf(tower);
  for (const enemy of chain) {
    hit(battle, enemy, kind, power, tower, events);
    power *= kind.fade;
  }
}

function nextLink(battle: Battle, tower: Tower, chain: readonly number[]): number {
  const { crowd, figures, level } = battle;
  const { x, y, kind } = battle.state.enemies;
  const from = chain[chain.length - 1];
  let nearest = NOBODY;
  let least = Infinity;
  for (let at = crowd.gather(x[from], y[from], level.towers[tower.kind].leap) - 1; at >= 0; at--) {
    const enemy = crowd.gathered[at];
    if (chain.includes(enemy) || !figures.affects[tower.kind][kind[enemy]]) continue;
    const distance = length(x[enemy] - x[from], y[enemy] - y[from]);
    if (distance > least || (distance === least && enemy > nearest)) continue;
    nearest = enemy;
    least = distance;
  }
  return nearest;
}
