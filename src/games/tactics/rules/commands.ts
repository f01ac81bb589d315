import { checked } from 'gridwright/core';
import { foldName, unknownWord } from 'gridwright/formats';
import * as z from 'zod/mini';
import { type Arrival, type Level, MOST, SIDES, STANCES, type Tile } from './level.ts';
import { tile, whole } from './schemas.ts';

export type Command =
  | { readonly type: 'move'; readonly from: Tile; readonly to: Tile }
  | Aimed
  | { readonly type: 'use'; readonly at: Tile; readonly item?: string }
  | { readonly type: 'wait'; readonly at: Tile }
  | { readonly type: 'end-turn' }
  | { readonly type: 'give-up' }
  | ({ readonly type: 'arrive' } & Arrival);

/** Without a `weapon`, it takes the first of those that need the least walking. */
export interface Aimed {
  readonly type: 'attack' | 'heal';
  readonly from: Tile;
  readonly target: Tile;
  readonly weapon?: string;
}

export type Refusal =
  | 'no-unit'
  | 'not-yours'
  | 'spent'
  | 'unreachable'
  | 'no-target'
  | 'no-weapon'
  | 'out-of-range'
  | 'no-item'
  | 'unhurt'
  | 'no-story'
  | 'no-room';

const number = z.int('should be a whole number');
const at = z.tuple([number, number], 'should be a tile, such as [3, 1]');
const name = z.pipe(z.string('should be a name'), z.transform(foldName));
export const arrivalSchema = z.strictObject({
  side: z.enum(SIDES),
  unit: name,
  at: tile,
  level: whole(1, MOST.level),
  stance: z.enum(STANCES),
  isLeader: z.boolean(),
});

const commandSchema = z.discriminatedUnion(
  'type',
  [
    z.strictObject({ type: z.literal('move'), from: at, to: at }),
    z.strictObject({
      type: z.enum(['attack', 'heal']),
      from: at,
      target: at,
      weapon: z.optional(name),
    }),
    z.strictObject({ type: z.literal('use'), at, item: z.optional(name) }),
    z.strictObject({ type: z.literal('wait'), at }),
    z.strictObject({ type: z.literal('end-turn') }),
    z.strictObject({ type: z.literal('give-up') }),
    z.extend(arrivalSchema, { type: z.literal('arrive') }),
  ],
  'should be "move", "attack", "heal", "use", "wait", "end-turn" or "give-up"',
);

export function parseCommand(level: Level, input: unknown): Command {
  const { type } = Object(input);
  const command = checked(
    commandSchema,
    typeof type === 'string' ? { ...Object(input), type: foldName(type) } : input,
  );
  if ('weapon' in command) requireKnown(command.weapon, 'a weapon', level.weapons);
  if ('item' in command) requireKnown(command.item, 'an item', level.items);
  if ('unit' in command) requireKnown(command.unit, 'a unit', level.units);
  return command;
}

function requireKnown(name: string | undefined, what: string, kinds: readonly { name: string }[]) {
  if (name === undefined || kinds.some((kind) => kind.name === name)) return;
  const known = kinds.map((kind) => kind.name);
  throw new Error(unknownWord(name, what, known));
}
