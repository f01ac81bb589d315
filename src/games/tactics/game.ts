import type { Game, Play } from 'gridwright/core';
import { greedyBot } from './bots/greedy-bot.ts';
import { SMART, TEMPERAMENTS } from './bots/temperament.ts';
import { thinkingBot } from './bots/thinking-bot.ts';
import type { Command } from './rules/commands.ts';
import type { Event } from './rules/events.ts';
import type { Level } from './rules/level.ts';
import { parseLevel } from './rules/parse-level.ts';
import { tacticsRules } from './rules/rules.ts';
import { parseSetup, type Setup, STRENGTHS } from './rules/setup.ts';
import type { State } from './rules/state.ts';

export type TacticsPlay = Play<Level, Setup, State, Command, Event>;

export const tactics: Game<Level, Setup, State, Command, Event> = {
  id: 'tactics',
  version: 1,
  modes: STRENGTHS,
  bots: [
    thinkingBot('smart', SMART),
    greedyBot,
    { name: 'idle', join: () => ({ choose: () => ({ type: 'end-turn' }) }) },
  ],
  opponent: ({ strength }) => thinkingBot(strength, TEMPERAMENTS[strength]),
  modesOf: () => STRENGTHS,
  setupFor: (strength) => parseSetup({ strength }),
  parseData: parseLevel,
  parseSetup,
  rules: tacticsRules,
};
