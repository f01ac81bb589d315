import { cos, length } from 'gridwright/math';
import type { Battle } from './battle.ts';
import { NOBODY } from './crowd.ts';
import type { Emplacement } from './emplacement.ts';
import type { Event } from './events.ts';
import { hit } from './hit.ts';
import { zap } from './lightning.ts';
import { fire } from './shots.ts';
import type { Tower } from './state.ts';
import { gatherSeen, pickTarget } from './targets.ts';

/** A turret fires when it points within 0.2 radians of its target. */
const ON_TARGET = cos(0.2);

/** Gives each tower its tick: reload, find a target, turn, and fire or pulse. */
export function workTowers(battle: Battle, events?: Event[]): void {
  const { emplacements } = battle;
  const isPeace = battle.state.enemies.count === 0;
  const alarmed = isPeace ? 0 : battle.alarms.raisedBy(battle.courses);
  for (let at = 0; at < emplacements.length; at++) {
    const placed = emplacements[at];
    const { tower, turns } = placed;
    if (tower.reload > 0) tower.reload--;
    if (tower.dazed > 0) tower.dazed--;
    if (isPeace || tower.dazed > 0 || tower.sale > 0) continue;
    // One that keeps to a target must still let go of it.
    if ((alarmed & (1 << at)) === 0 && tower.kept === NOBODY) continue;

    if (placed.pulses && tower.reload === 0) pulse(battle, placed, events);
    if (!placed.aims || (tower.reload > 0 && !turns)) continue;

    const target = pickTarget(battle, placed);
    if (target === NOBODY || !turnTowards(battle, tower, target, turns) || tower.reload > 0)
      continue;
    if (placed.kind.shot === 'bolt') zap(battle, tower, target, events);
    else fire(battle, tower, target, events);
  }
}

/** Turns a turret for one tick, or at once if it need not turn, and returns whether it is on target. */
function turnTowards(
  { state, figures }: Battle,
  tower: Tower,
  target: number,
  turns: boolean,
): boolean {
  const dx = state.enemies.x[target] - (tower.x + 0.5);
  const dy = state.enemies.y[target] - (tower.y + 0.5);
  const distance = length(dx, dy);
  // A flier may be right overhead.
  if (distance === 0) return true;
  const wantX = dx / distance;
  const wantY = dy / distance;
  const { aimX, aimY } = tower;
  const turn = figures.turns[tower.kind];

  if (!turns || aimX * wantX + aimY * wantY >= turn.cos) {
    tower.aimX = wantX;
    tower.aimY = wantY;
  } else {
    const sin = aimX * wantY - aimY * wantX < 0 ? -turn.sin : turn.sin;
    tower.aimX = aimX * turn.cos - aimY * sin;
    tower.aimY = aimX * sin + aimY * turn.cos;
  }
  return tower.aimX * wantX + tower.aimY * wantY >= ON_TARGET;
}

function pulse(battle: Battle, placed: Emplacement, events?: Event[]): void {
  const inRange = gatherSeen(battle, placed);
  if (inRange === 0) return;

  const { tower, kind, aid } = placed;
  tower.reload = kind.reload;
  events?.push({ type: 'pulsed', tower: tower.kind, x: tower.x + 0.5, y: tower.y + 0.5 });
  for (let at = 0; at < inRange; at++)
    hit(battle, battle.crowd.gathered[at], kind, aid.power, tower, events);
}
