import type { Strength } from '../rules/setup.ts';

/** How a thinking bot weighs things. All see the same board and the same odds: none cheats. */
export interface Temperament {
  /** How much it minds the counter to its own attack. */
  readonly prudence: number;
  /** How much it minds what foes could do to it in their next turn. */
  readonly caution: number;
  /** Whether it picks targets that its side can finish off together. */
  readonly concentrates: boolean;
  /** For how many bloodless rounds it will wait for foes to walk into its reach. */
  readonly patience: number;
  /** The most that a whim adds to an option. A unit is worth about 100. */
  readonly whim: number;
}

export const TEMPERAMENTS: Readonly<Record<Strength, Temperament>> = {
  easy: { prudence: 0.5, caution: 0, concentrates: false, patience: 0, whim: 90 },
  normal: { prudence: 0.6, caution: 0.12, concentrates: false, patience: 0, whim: 8 },
  hard: { prudence: 1, caution: 0.6, concentrates: true, patience: 1, whim: 0 },
};

/** The hard enemy's mind, with a patience that would bore a person who played against it. */
export const SMART: Temperament = { ...TEMPERAMENTS.hard, patience: 4 };
