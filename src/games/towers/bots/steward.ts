import type { Bot } from 'gridwright/core';
import { Battle } from '../rules/battle.ts';
import type { Command } from '../rules/commands.ts';
import { type Level, TICKS_PER_SECOND } from '../rules/level.ts';
import type { State } from '../rules/state.ts';
import { wantedCasts } from './casting.ts';

export type TowersBot = Bot<Level, State, Command>;

/** What a bot would like to do now, the best first. */
export type Wishes = (battle: Battle) => readonly Command[];

/**
 * A bot that acts once a second. It casts what is worth casting, and then takes the first of its
 * wishes that the rules allow, or saves up if that one is too dear. It never sells or calls a wave.
 */
export function steward(
  name: string,
  wishesFor: (level: Level, seed: number) => Wishes,
): TowersBot {
  return {
    name,
    join({ data: level, seed, refuse }) {
      const wishes = wishesFor(level, seed);
      return {
        choose(state, player) {
          if (state.tick % TICKS_PER_SECOND !== 0) return undefined;
          const battle = Battle.of(level, state);
          for (const command of [...wantedCasts(battle), ...wishes(battle)]) {
            const refusal = refuse(state, player, command);
            if (!refusal) return command;
            if (refusal === 'too-dear') break;
          }
          return undefined;
        },
      };
    },
  };
}
