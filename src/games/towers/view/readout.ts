import { type Verdict, verdict } from 'gridwright/core';
import type { Battle } from '../rules/battle.ts';
import { findEnemy } from '../rules/enemies.ts';
import { TICKS_PER_SECOND } from '../rules/level.ts';
import { refuseSite } from '../rules/placement.ts';
import { secondsLeft } from '../rules/waves.ts';
import type { Commander } from './commander.ts';
import type { Hint } from './hints.ts';
import type { LiveBattle } from './live-battle.ts';

/** All that the menus show of a battle. They render again only when some of it has changed. */
export interface Readout {
  readonly gold: number;
  readonly lives: number;
  readonly wave: number;
  readonly kills: number;
  readonly secondsLeft: number;
  /** For each spell, the whole seconds until it is ready. */
  readonly recharges: readonly number[];
  readonly outcome: Verdict;
  /** A replay may be over with its outcome still open. */
  readonly isOver: boolean;
  readonly hint: Hint | undefined;
  readonly canUndo: boolean;
  readonly undoableRefund: number | undefined;
  /** Why the selected tile can take no tower just now. */
  readonly siteRefusal: string | undefined;
  /** What may change of the selected tower while its menu is open. */
  readonly tower: readonly (number | string | boolean)[] | undefined;
  readonly inspected: EnemyReadout | undefined;
}

export interface EnemyReadout {
  readonly unit: number;
  readonly wave: number;
  readonly health: number;
  readonly shield: number;
}

export function readOut(
  { battle, play, isOver }: LiveBattle,
  commander: Commander,
  hint: Hint | undefined,
): Readout {
  const { state } = battle;
  const tile = commander.selected.value;
  const tower = tile && battle.towerAt(tile.x, tile.y);
  return {
    gold: state.gold,
    lives: state.lives,
    wave: state.wave,
    kills: state.kills,
    secondsLeft: secondsLeft(state),
    recharges: state.recharges.map((ticks) => Math.ceil(ticks / TICKS_PER_SECOND)),
    outcome: verdict(play.match.outcome),
    isOver,
    hint,
    canUndo: commander.canUndo,
    undoableRefund: commander.undoableRefund,
    siteRefusal: tile && refuseSite(battle, tile.x, tile.y),
    tower: tower && [Math.round(tower.dealt), tower.kills, tower.pick, tower.keeps],
    inspected: readEnemy(battle, commander.inspected.value),
  };
}

function readEnemy({ state: { enemies } }: Battle, id = -1): EnemyReadout | undefined {
  const enemy = findEnemy(enemies, id);
  if (enemy < 0) return undefined;
  const { kind, wave, health, shield } = enemies;
  return {
    unit: kind[enemy],
    wave: wave[enemy],
    health: Math.ceil(health[enemy]),
    shield: shield[enemy],
  };
}
