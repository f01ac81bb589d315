import { type Verdict, verdict } from 'gridwright/core';
import { refuseSite } from '../rules/placement.ts';
import { secondsLeft } from '../rules/waves.ts';
import type { Commander } from './commander.ts';
import { type Hint, hintFor } from './hints.ts';
import type { LiveBattle } from './live-battle.ts';

/** All that the menus show of a battle. They render again only when some of it has changed. */
export interface Readout {
  readonly gold: number;
  readonly lives: number;
  readonly wave: number;
  readonly secondsLeft: number;
  readonly outcome: Verdict;
  /** A replay may be over with its outcome still open. */
  readonly isOver: boolean;
  readonly hint: Hint | undefined;
  readonly undoableRefund: number | undefined;
  /** Why the selected tile can take no tower just now. */
  readonly siteRefusal: string | undefined;
}

export function readOut(
  { battle, play, isOver }: LiveBattle,
  commander: Commander,
  teaches: boolean,
): Readout {
  const { state } = battle;
  const tile = commander.selected.value;
  return {
    gold: state.gold,
    lives: state.lives,
    wave: state.wave,
    secondsLeft: secondsLeft(state),
    outcome: verdict(play.match.outcome),
    isOver,
    hint: teaches ? hintFor(battle) : undefined,
    undoableRefund: commander.undoableRefund,
    siteRefusal: tile && refuseSite(battle, tile.x, tile.y),
  };
}
