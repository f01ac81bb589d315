import type { Hasher } from 'gridwright/core';
import type { State } from './state.ts';

/**
 * What a state means, whatever its layout. Stored replays hold hashes of this, so nothing here is
 * ever reordered, and a later property is fed only when it is not at its default.
 */
export function digest(state: State, hasher: Hasher): void {
  const { tick, gold, lives, kills, wave, countdown, spawned, sorties, towers, shots } = state;
  hasher.text(state.mode).numbers(state.random);
  hasher.numbers([tick, gold, lives, kills, wave, countdown, spawned]);

  hasher.number(sorties.length);
  for (const { wave, group, sent, wait } of sorties) hasher.numbers([wave, group, sent, wait]);

  hasher.number(towers.length);
  for (const { x, y, kind, paid, aimX, aimY, reload } of towers) {
    hasher.numbers([x, y, kind, paid, aimX, aimY, reload]);
  }

  hasher.number(shots.length);
  for (const { kind, target, x, y, toX, toY } of shots) {
    hasher.numbers([kind, target, x, y, toX, toY]);
  }

  const { count, id, kind, x, y, offsetX, offsetY, health, slow, cold } = state.enemies;
  hasher.number(count);
  for (let at = 0; at < count; at++) {
    hasher.number(id[at]).number(kind[at]).number(x[at]).number(y[at]);
    hasher.number(offsetX[at]).number(offsetY[at]);
    hasher.number(health[at]).number(slow[at]).number(cold[at]);
  }
}
