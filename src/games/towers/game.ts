import { checked, type Game, type Play } from 'gridwright/core';
import * as z from 'zod/mini';
import { carelessBot } from './bots/careless-bot.ts';
import { idleBot } from './bots/idle-bot.ts';
import { mazeBot } from './bots/maze-bot.ts';
import { plainBot } from './bots/plain-bot.ts';
import { thriftyBot } from './bots/thrifty-bot.ts';
import type { Command } from './rules/commands.ts';
import type { Event } from './rules/events.ts';
import { DIFFICULTIES, type Level, MODES, modesOf } from './rules/level.ts';
import { parseLevel } from './rules/parse-level.ts';
import { towersRules } from './rules/rules.ts';
import type { Setup, State } from './rules/state.ts';

export type TowersGame = Game<Level, Setup, State, Command, Event>;
export type TowersPlay = Play<Level, Setup, State, Command, Event>;

const setupSchema = z.object({
  mode: z.enum(MODES),
  difficulty: z.optional(z.enum(DIFFICULTIES)),
  endless: z.optional(z.boolean()),
});

export const towers: TowersGame = {
  id: 'towers',
  version: 2,
  modes: MODES,
  variants: { difficulty: DIFFICULTIES, endless: [false, true] },
  bots: [plainBot, mazeBot, thriftyBot, carelessBot, idleBot],
  modesOf: (level) => modesOf(level.map),
  setupFor: (mode) => checked(setupSchema, { mode }),
  parseData: parseLevel,
  parseSetup: (input) => checked(setupSchema, input),
  rules: towersRules,
};
