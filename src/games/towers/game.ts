import { checked, type Game, type Play } from 'gridwright/core';
import * as z from 'zod/mini';
import type { Command } from './rules/commands.ts';
import type { Event } from './rules/events.ts';
import { type Level, MODES, modesOf } from './rules/level.ts';
import { parseLevel } from './rules/parse-level.ts';
import { plainBot } from './rules/plain-bot.ts';
import { towersRules } from './rules/rules.ts';
import type { Setup, State } from './rules/state.ts';

export type TowersPlay = Play<Level, Setup, State, Command, Event>;

const setupSchema = z.object({ mode: z.enum(MODES) });

export const towers: Game<Level, Setup, State, Command, Event> = {
  id: 'towers',
  version: 1,
  modes: MODES,
  bots: [plainBot, { name: 'idle', join: () => ({ choose: () => undefined }) }],
  modesOf: (level) => modesOf(level.map),
  setupFor: (mode) => checked(setupSchema, { mode }),
  parseData: parseLevel,
  parseSetup: (input) => checked(setupSchema, input),
  rules: towersRules,
};
