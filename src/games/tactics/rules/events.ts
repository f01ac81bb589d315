import type { Cell } from 'gridwright/grid';
import type { Unit } from './state.ts';

/** Enough of a unit to name it after it has left the map. */
export type Who = Pick<Unit, 'id' | 'type' | 'side'>;

export type Event =
  | { readonly type: 'walked'; readonly unit: Who; readonly path: readonly Cell[] }
  | Struck
  | { readonly type: 'pushed'; readonly unit: Who; readonly to: Cell }
  | { readonly type: 'fell'; readonly unit: Who; readonly by: Who }
  | { readonly type: 'crumbled'; readonly at: Cell }
  | Healed
  | {
      readonly type: 'harmed';
      readonly unit: Who;
      readonly amount: number;
      readonly health: number;
    }
  | { readonly type: 'skill-used'; readonly unit: Who; readonly skill: string }
  | { readonly type: 'worn-out'; readonly unit: Who; readonly weapon: string }
  | { readonly type: 'learnt'; readonly unit: Who; readonly points: number }
  | { readonly type: 'levelled'; readonly unit: Who; readonly from: number; readonly to: number }
  | { readonly type: 'waited' | 'seized'; readonly unit: Who }
  | { readonly type: 'arrived'; readonly unit: Who }
  | { readonly type: 'turn-began'; readonly side: number; readonly round: number }
  | { readonly type: 'gave-up'; readonly side: number };

export interface Struck {
  readonly type: 'struck';
  readonly unit: Who;
  readonly weapon: string;
  readonly at: Cell;
  /** Missing if the blow is at a wall. */
  readonly target?: Who;
  readonly result: 'miss' | 'hit' | 'critical';
  /** Of the whole blow, even past the target's last health. */
  readonly damage: number;
  readonly health: number;
}

export interface Healed {
  readonly type: 'healed';
  readonly unit: Who;
  readonly amount: number;
  readonly health: number;
  /** Both are missing if the ground or a skill did it. An item has no `by`. */
  readonly by?: Who;
  readonly means?: string;
}

export const who = ({ id, type, side }: Unit): Who => ({ id, type, side });
