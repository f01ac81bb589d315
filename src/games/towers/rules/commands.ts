import { checked } from 'gridwright/core';
import { foldName } from 'gridwright/formats';
import * as z from 'zod/mini';
import type { Level, Tile } from './level.ts';
import { firstStages } from './stages.ts';

export type Command =
  | { readonly type: 'build'; readonly at: Tile; readonly tower: string }
  | { readonly type: 'upgrade'; readonly at: Tile; readonly to?: string }
  | { readonly type: 'sell'; readonly at: Tile }
  | { readonly type: 'call-wave' };

export type Refusal =
  'not-here' | 'occupied' | 'blocks' | 'too-dear' | 'no-tower' | 'no-upgrade' | 'no-wave';

const whole = z.int('should be a whole number');
const at = z.tuple([whole, whole], 'should be a tile, such as [3, 1]');
const name = z.pipe(z.string('should be the name of a tower'), z.transform(foldName));
const commandSchema = z.discriminatedUnion(
  'type',
  [
    z.strictObject({ type: z.literal('build'), at, tower: name }),
    z.strictObject({ type: z.literal('upgrade'), at, to: z.optional(name) }),
    z.strictObject({ type: z.literal('sell'), at }),
    z.strictObject({ type: z.literal('call-wave') }),
  ],
  'should be "build", "upgrade", "sell" or "call-wave"',
);

export function parseCommand(level: Level, input: unknown): Command {
  const { type } = Object(input);
  const command = checked(
    commandSchema,
    typeof type === 'string' ? { ...Object(input), type: foldName(type) } : input,
  );
  if (command.type === 'build') {
    const choices = firstStages(level.towers).map((tower) => tower.name);
    if (!choices.includes(command.tower)) {
      throw new Error(
        `"${command.tower}" is not a tower that can be built. Those are: ${choices.join(', ')}`,
      );
    }
  }
  return command;
}
