import type { Size } from './size.ts';

export const NOBODY = -1;

export interface State {
  readonly size: Size;
  /** The lines, by their numbers in the `Lattice`, in the order in which they were drawn. */
  readonly lines: number[];
  /** Who drew each of those: `NOBODY` if the game began with it. */
  readonly drawers: number[];
  /** For each box. `NOBODY` has the open ones, and any that the game began with. */
  readonly owners: number[];
  toMove: number;
}

export function scoresOf({ owners }: State): [number, number] {
  const count = (player: number) => owners.filter((owner) => owner === player).length;
  return [count(0), count(1)];
}
