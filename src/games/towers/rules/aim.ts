import { cos, length } from 'gridwright/math';
import type { Battle } from './battle.ts';
import { NOBODY } from './crowd.ts';
import type { Event } from './events.ts';
import { hit } from './hit.ts';
import { fire } from './shots.ts';
import type { Tower } from './state.ts';

/** A turret fires when it points within 0.2 radians of its target. */
const ON_TARGET = cos(0.2);

/** Gives each tower its tick: reload, find a target, turn, and fire or pulse. */
export function workTowers(battle: Battle, events?: Event[]): void {
  const { level, state, crowd } = battle;
  const { distances } = battle.field;

  for (const tower of state.towers) {
    if (tower.reload > 0) tower.reload--;
    if (state.enemies.count === 0) continue;

    const { shot, range } = level.towers[tower.kind];
    if (shot === 'frost') {
      if (tower.reload === 0) pulse(battle, tower, events);
      continue;
    }
    const target = crowd.foremost(tower.x + 0.5, tower.y + 0.5, range, distances);
    if (target !== NOBODY && turnTowards(battle, tower, target) && tower.reload === 0) {
      fire(battle, tower, target, events);
    }
  }
}

/** Turns a turret for one tick, and returns whether it is on target. */
function turnTowards({ state, figures }: Battle, tower: Tower, target: number): boolean {
  const dx = state.enemies.x[target] - (tower.x + 0.5);
  const dy = state.enemies.y[target] - (tower.y + 0.5);
  const distance = length(dx, dy);
  const wantX = dx / distance;
  const wantY = dy / distance;
  const { aimX, aimY } = tower;
  const turn = figures.turns[tower.kind];

  if (aimX * wantX + aimY * wantY >= turn.cos) {
    tower.aimX = wantX;
    tower.aimY = wantY;
  } else {
    const sin = aimX * wantY - aimY * wantX < 0 ? -turn.sin : turn.sin;
    tower.aimX = aimX * turn.cos - aimY * sin;
    tower.aimY = aimX * sin + aimY * turn.cos;
  }
  return tower.aimX * wantX + tower.aimY * wantY >= ON_TARGET;
}

function pulse(battle: Battle, tower: Tower, events?: Event[]): void {
  const kind = battle.level.towers[tower.kind];
  const x = tower.x + 0.5;
  const y = tower.y + 0.5;
  const inRange = battle.crowd.gather(x, y, kind.range);
  if (inRange === 0) return;

  tower.reload = kind.reload;
  events?.push({ type: 'pulsed', tower: tower.kind, x, y });
  for (let at = 0; at < inRange; at++) hit(battle, battle.crowd.gathered[at], kind, events);
}
