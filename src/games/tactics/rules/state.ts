import type { Random } from 'gridwright/math';
import type { Stance } from './level.ts';

export interface State {
  round: number;
  side: number;
  /** The living, in the order placed. */
  units: Unit[];
  /** As they were when they fell, in that order. */
  fallen: Unit[];
  /** The walls that have been struck, in that order. One at 0 health is broken. */
  walls: { readonly x: number; readonly y: number; health: number }[];
  /** The last round in which anybody was hurt. Bots grow bolder as it recedes. */
  lastBlood: number;
  /** The side that gave up. */
  yielded?: number;
  /** As in the setup. */
  readonly flags?: readonly string[];
  random: Random;
}

export interface Unit {
  /** Counts from 0 in the order placed, so a party's members come first. */
  readonly id: number;
  readonly type: string;
  readonly side: number;
  x: number;
  y: number;
  health: number;
  level: number;
  experience: number;
  /** The one in hand comes first. */
  weapons: { readonly name: string; uses: number }[];
  items: string[];
  stance: Stance;
  readonly isLeader: boolean;
  hasMoved: boolean;
  hasActed: boolean;
  /** It has used a skill to act again in this turn. */
  hasRepeated: boolean;
}
