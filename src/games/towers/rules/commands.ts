import { checked } from 'gridwright/core';
import { foldName } from 'gridwright/formats';
import * as z from 'zod/mini';
import { PICKS, type TargetPick } from './kinds.ts';
import type { Level, Tile } from './level.ts';
import { firstStages } from './stages.ts';

export type Command =
  | { readonly type: 'build'; readonly at: Tile; readonly tower: string }
  | { readonly type: 'upgrade'; readonly at: Tile; readonly to?: string }
  | { readonly type: 'sell'; readonly at: Tile }
  | {
      readonly type: 'target';
      readonly at: Tile;
      readonly pick?: TargetPick;
      readonly keep?: boolean;
    }
  | { readonly type: 'rally'; readonly at: Tile; readonly to: Tile }
  | { readonly type: 'cast'; readonly at: Tile; readonly spell: string }
  | { readonly type: 'call-wave' };

export type Refusal =
  | 'not-here'
  | 'occupied'
  | 'blocks'
  | 'too-dear'
  | 'no-tower'
  | 'being-sold'
  | 'no-upgrade'
  | 'no-sale'
  | 'no-wave'
  | 'no-aim'
  | 'no-soldiers'
  | 'too-far'
  | 'no-footing'
  | 'recharging'
  | 'off-map'
  | 'unhurt';

const whole = z.int('should be a whole number');
const at = z.tuple([whole, whole], 'should be a tile, such as [3, 1]');
const nameOf = (noun: string) =>
  z.pipe(z.string(`should be the name of ${noun}`), z.transform(foldName));
const pick = z.pipe(nameOf('a way to aim'), z.enum(PICKS, `should be one of ${PICKS.join(', ')}`));
const commandSchema = z.discriminatedUnion(
  'type',
  [
    z.strictObject({ type: z.literal('build'), at, tower: nameOf('a tower') }),
    z.strictObject({ type: z.literal('upgrade'), at, to: z.optional(nameOf('a tower')) }),
    z.strictObject({ type: z.literal('sell'), at }),
    z.strictObject({
      type: z.literal('target'),
      at,
      pick: z.optional(pick),
      keep: z.optional(z.boolean('should be true or false')),
    }),
    z.strictObject({ type: z.literal('rally'), at, to: at }),
    z.strictObject({ type: z.literal('cast'), at, spell: nameOf('a spell') }),
    z.strictObject({ type: z.literal('call-wave') }),
  ],
  'should be "build", "upgrade", "sell", "target", "rally", "cast" or "call-wave"',
);

export function parseCommand(level: Level, input: unknown): Command {
  const { type } = Object(input);
  const command = checked(
    commandSchema,
    typeof type === 'string' ? { ...Object(input), type: foldName(type) } : input,
  );
  if (command.type === 'build') {
    requireAmong(command.tower, firstStages(level.towers), 'a tower that can be built');
  }
  if (command.type === 'target' && command.pick === undefined && command.keep === undefined) {
    throw new Error('"target" needs "pick", "keep" or both');
  }
  if (command.type === 'cast') requireAmong(command.spell, level.spells, 'a spell of this level');
  return command;
}

function requireAmong(name: string, kinds: readonly { name: string }[], noun: string): void {
  const choices = kinds.map((kind) => kind.name);
  if (choices.includes(name)) return;
  const others = choices.length > 0 ? `Those are: ${choices.join(', ')}` : 'There are none.';
  throw new Error(`"${name}" is not ${noun}. ${others}`);
}
