import type { Hasher } from 'gridwright/core';
import type { Enemies } from './enemies.ts';
import type { Level } from './level.ts';
import type { Squad, State, Tower } from './state.ts';

/**
 * What a state means, whatever its layout. Stored replays hold hashes of this, so nothing here is
 * ever reordered, and a later property is fed, by name, only when it is not at its default.
 */
export function digest(level: Level, state: State, hasher: Hasher): void {
  const { tick, gold, lives, kills, wave, countdown, spawned, sorties, towers, shots } = state;
  hasher.text(state.mode).numbers(state.random);
  hasher.numbers([tick, gold, lives, kills, wave, countdown, spawned]);

  hasher.number(sorties.length);
  for (const { wave, group, sent, wait } of sorties) hasher.numbers([wave, group, sent, wait]);

  hasher.number(towers.length);
  for (const tower of towers) digestTower(tower, hasher);

  hasher.number(shots.length);
  for (const { kind, target, x, y, toX, toY, power } of shots) {
    hasher.numbers([kind, target, x, y, toX, toY]);
    if (power !== 1) hasher.text('power').number(power);
  }

  digestEnemies(state.enemies, hasher);
  if (wavesMatter(level, state)) {
    hasher.text('waves').numbers(state.enemies.wave.subarray(0, state.enemies.count));
  }

  if (state.difficulty !== 'normal') hasher.text(state.difficulty);
  if (state.endless) hasher.text('endless');
  if (state.offspring > 0) hasher.text('offspring').number(state.offspring);
  if (state.recharges.some((ticks) => ticks > 0)) hasher.text('recharges').numbers(state.recharges);
  for (const { spell, x, y, wait } of state.casts) hasher.text('cast').numbers([spell, x, y, wait]);
  for (const militia of state.militias) {
    digestSquad(militia, hasher.text('militia').numbers([militia.spell, militia.left]));
  }
}

/** An enemy's wave sets its speed and harm in an endless battle, its young, and how far it heals. */
function wavesMatter({ units }: Level, { endless }: State): boolean {
  return endless || units.some(({ splits, summons, heals }) => splits || summons || heals > 0);
}

function digestTower(tower: Tower, hasher: Hasher): void {
  const { x, y, kind, paid, aimX, aimY, reload } = tower;
  hasher.numbers([x, y, kind, paid, aimX, aimY, reload]);
  if (tower.pick !== 'first') hasher.text(tower.pick);
  if (tower.keeps) hasher.text('kept').number(tower.kept);
  if (tower.sale > 0) hasher.text('sale').number(tower.sale);
  if (tower.dazed > 0) hasher.text('dazed').number(tower.dazed);
  if (tower.squad) digestSquad(tower.squad, hasher);
}

function digestSquad({ x, y, soldiers }: Squad, hasher: Hasher): void {
  hasher.text('squad').numbers([x, y]);
  for (const { x, y, health, wait, foe } of soldiers) hasher.numbers([x, y, health, wait, foe]);
}

function digestEnemies(enemies: Enemies, hasher: Hasher): void {
  const { count, id, kind, x, y, offsetX, offsetY, health, slow, cold } = enemies;
  const { poison, lingers, shield, held, siege } = enemies;
  hasher.number(count);
  // A resumed snapshot is checked by this hash, so its count may be anything.
  for (let at = 0; at < Math.min(count, id.length); at++) {
    hasher.number(id[at]).number(kind[at]).number(x[at]).number(y[at]);
    hasher.number(offsetX[at]).number(offsetY[at]);
    hasher.number(health[at]).number(slow[at]).number(cold[at]);
    if (lingers[at] > 0) hasher.text('poison').number(poison[at]).number(lingers[at]);
    if (shield[at] > 0) hasher.text('shield').number(shield[at]);
    if (held[at] > 0) hasher.text('held');
    if (siege[at] > 0) hasher.text('siege').number(siege[at]);
  }
}
