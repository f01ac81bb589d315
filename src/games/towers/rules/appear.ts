import { clamp, randomBetween } from 'gridwright/math';
import type { Battle } from './battle.ts';
import { addEnemy } from './enemies.ts';
import { MOST, TICKS_PER_SECOND } from './level.ts';
import type { State } from './state.ts';

/** Under a quarter of a tile, which `walk.ts` relies on. */
const MOST_OFFSET = 0.24;

export function fullHealth({ level, schedule }: Battle, kind: number, wave: number): number {
  const { sturdier, toughness } = schedule.at(wave);
  return clamp(
    (level.units[kind].health + sturdier) * toughness,
    Number.MIN_VALUE,
    Number.MAX_VALUE,
  );
}

/** Tiles a second. */
export function speedOf({ level, schedule }: Battle, kind: number, wave: number): number {
  return Math.min(MOST.speed, level.units[kind].speed * schedule.at(wave).haste);
}

/** On a full field the lairs wait and no young appear, which bounds a battle's memory. */
export function hasRoom({ enemies }: State): boolean {
  return enemies.count < MOST.enemiesOnField;
}

/** Puts a new enemy on the field. It may replace the arrays of `state.enemies`. */
export function appear(battle: Battle, kind: number, wave: number, x: number, y: number): void {
  const { level, state } = battle;
  const { enemies, random } = state;
  const enemy = addEnemy(enemies);
  enemies.id[enemy] = state.spawned++;
  enemies.kind[enemy] = kind;
  enemies.wave[enemy] = wave;
  enemies.x[enemy] = x;
  enemies.y[enemy] = y;
  enemies.offsetX[enemy] = randomBetween(random, -MOST_OFFSET, MOST_OFFSET);
  enemies.offsetY[enemy] = randomBetween(random, -MOST_OFFSET, MOST_OFFSET);
  enemies.health[enemy] = fullHealth(battle, kind, wave);
  enemies.slow[enemy] = 1;
  enemies.cold[enemy] = 0;
  enemies.stride[enemy] = speedOf(battle, kind, wave) / TICKS_PER_SECOND;
  enemies.poison[enemy] = 0;
  enemies.lingers[enemy] = 0;
  enemies.poisoner[enemy] = 0;
  enemies.shield[enemy] = level.units[kind].shield;
  enemies.held[enemy] = 0;
  enemies.siege[enemy] = 0;
}
