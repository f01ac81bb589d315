import { length, type Point } from 'gridwright/math';
import type { Battle } from './battle.ts';
import { findEnemy } from './enemies.ts';
import type { Event } from './events.ts';
import { hit } from './hit.ts';
import { TICKS_PER_SECOND } from './level.ts';
import type { Shot, Tower } from './state.ts';
import { foresee } from './walk.ts';

const BARREL = 0.4;

export function fire(battle: Battle, tower: Tower, target: number, events?: Event[]): void {
  const { enemies, shots } = battle.state;
  const kind = battle.level.towers[tower.kind];
  const x = tower.x + 0.5 + tower.aimX * BARREL;
  const y = tower.y + 0.5 + tower.aimY * BARREL;

  let to: Point = { x: enemies.x[target], y: enemies.y[target] };
  if (kind.shot === 'ball') {
    // Leading the target changes the flight time, so it is estimated twice.
    for (let estimate = 0; estimate < 2; estimate++) {
      to = foresee(battle, target, (length(to.x - x, to.y - y) / kind.speed) * TICKS_PER_SECOND);
    }
  }

  tower.reload = kind.reload;
  shots.push({
    kind: tower.kind,
    tower: tower.id,
    power: battle.aidOf(tower).power,
    target: enemies.id[target],
    fromX: x,
    fromY: y,
    x,
    y,
    toX: to.x,
    toY: to.y,
  });
  events?.push({ type: 'fired', tower: tower.kind, x: tower.x + 0.5, y: tower.y + 0.5 });
}

/** Moves every shot one tick, and lands those that arrive. */
export function flyShots(battle: Battle, events?: Event[]): void {
  const { shots } = battle.state;
  let flying = 0;
  // An iterator would be garbage in every tick.
  for (let at = 0; at < shots.length; at++) {
    const shot = shots[at];
    if (fly(battle, shot)) land(battle, shot, events);
    else shots[flying++] = shot;
  }
  if (flying < shots.length) shots.length = flying;
}

/** Returns whether the shot has arrived. */
function fly({ level, state: { enemies } }: Battle, shot: Shot): boolean {
  const kind = level.towers[shot.kind];
  const followed = kind.shot === 'arrow' ? findEnemy(enemies, shot.target) : -1;
  if (followed >= 0) {
    shot.toX = enemies.x[followed];
    shot.toY = enemies.y[followed];
  }
  const dx = shot.toX - shot.x;
  const dy = shot.toY - shot.y;
  const distance = length(dx, dy);
  const step = kind.speed / TICKS_PER_SECOND;
  if (distance <= step) return true;
  shot.x += (dx / distance) * step;
  shot.y += (dy / distance) * step;
  return false;
}

function land(battle: Battle, shot: Shot, events?: Event[]): void {
  const { level, figures, crowd } = battle;
  const { enemies } = battle.state;
  const { toX: x, toY: y } = shot;
  const kind = level.towers[shot.kind];
  const tower = battle.towerWithId(shot.tower);
  events?.push({ type: 'landed', tower: shot.kind, x, y });

  if (kind.shot === 'arrow' && kind.splash === 0) {
    const target = findEnemy(enemies, shot.target);
    if (target >= 0) hit(battle, target, kind, shot.power, tower, events);
    return;
  }
  const caught = gatherBlast(battle, x, y, kind.splash);
  for (let at = 0; at < caught; at++) {
    const enemy = crowd.gathered[at];
    if (figures.affects[shot.kind][enemies.kind[enemy]])
      hit(battle, enemy, kind, shot.power, tower, events);
  }
}

/** Puts the enemies that a blast touches into `crowd.gathered`, and returns their number. */
export function gatherBlast(battle: Battle, x: number, y: number, radius: number): number {
  const { level, figures, crowd } = battle;
  const { enemies } = battle.state;
  const near = crowd.gather(x, y, radius + figures.largestSize);
  let caught = 0;
  for (let at = 0; at < near; at++) {
    const enemy = crowd.gathered[at];
    const reach = radius + level.units[enemies.kind[enemy]].size;
    if (length(enemies.x[enemy] - x, enemies.y[enemy] - y) <= reach)
      crowd.gathered[caught++] = enemy;
  }
  return caught;
}
