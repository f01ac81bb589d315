import { checked } from 'gridwright/core';
import * as z from 'zod/mini';
import { arrivalSchema } from './commands.ts';
import { EFFECTS, type Level, MOST, MOVEMENTS } from './level.ts';
import { listOf, tile, whole } from './schemas.ts';

const name = z.string();
const figure = whole(0, MOST.figure);
const percent = whole(0, 100);
const signed = (most: number) => whole(-most, most);
const cost = whole(0, MOST.move);

const terrain = z.object({
  name,
  costs: z.object({ foot: cost, horse: cost, wing: cost }),
  cover: signed(MOST.figure),
  evasion: signed(100),
  healing: signed(MOST.figure),
  breaks: z.optional(z.object({ health: whole(1, MOST.figure), into: figure })),
});
const weapon = z.object({
  name,
  power: figure,
  minRange: whole(0, MOST.range),
  maxRange: whole(1, MOST.range),
  hit: whole(0, 200),
  critical: percent,
  uses: figure,
  kind: name,
  strongAgainst: listOf(name, MOST.kinds),
  bonus: figure,
  heals: z.boolean(),
});
const skill = z.object({
  name,
  effect: z.enum(EFFECTS),
  chance: percent,
  amount: figure,
  below: percent,
});
const unit = z.object({
  name,
  health: whole(1, MOST.figure),
  strength: figure,
  defence: figure,
  move: whole(0, MOST.move),
  movement: z.enum(MOVEMENTS),
  evasion: percent,
  growth: z.object({ health: figure, strength: figure, defence: figure }),
  worth: figure,
  weapons: listOf(name, MOST.carried),
  items: listOf(name, MOST.carried),
  skills: listOf(z.object({ name, level: whole(1, MOST.level) }), MOST.carried),
});
const placement = z.extend(arrivalSchema, {
  round: whole(1, MOST.rounds),
  isGuest: z.boolean(),
  condition: z.optional(z.object({ flag: name, isSet: z.boolean() })),
});
const objective = z.discriminatedUnion('type', [
  z.object({ type: z.enum(['rout', 'leader']) }),
  z.object({ type: z.literal('seize'), at: tile, by: z.optional(name) }),
  z.object({ type: z.literal('survive'), rounds: whole(1, MOST.rounds) }),
]);
const levelSchema = z.object({
  map: z.object({
    width: whole(1, MOST.side),
    height: whole(1, MOST.side),
    cells: listOf(figure, MOST.side * MOST.side),
  }),
  terrains: listOf(terrain, 2 * MOST.kinds),
  weapons: listOf(weapon, MOST.kinds),
  skills: listOf(skill, MOST.kinds),
  items: listOf(z.object({ name, heals: figure }), MOST.kinds),
  units: listOf(unit, MOST.kinds),
  placements: listOf(placement, 3 * MOST.units),
  starts: listOf(tile, MOST.units),
  objective,
  protect: listOf(name, MOST.kinds),
  counters: z.boolean(),
  throughAllies: z.boolean(),
  experience: figure,
});

/** Reads a level from a replay or a save, and checks that all that it refers to is in it. */
export function parseLevel(input: unknown): Level {
  const level: Level = checked(levelSchema, input);
  for (const fault of faultsOf(level)) throw new Error(fault);
  return level;
}

function* faultsOf(level: Level): Generator<string> {
  const { map, terrains, units, placements } = level;
  if (map.cells.length !== map.width * map.height) yield 'the map has the wrong number of tiles';
  if (map.cells.some((cell) => cell >= terrains.length)) yield 'the map has an unknown terrain';
  for (const { name, breaks } of terrains) {
    const into = breaks && terrains.at(breaks.into);
    if (breaks && (!into || into.breaks)) yield `"${name}" does not break into plain ground`;
  }

  const wanted = {
    weapons: units.flatMap((kind) => kind.weapons),
    items: units.flatMap((kind) => kind.items),
    skills: units.flatMap((kind) => kind.skills.map((learnt) => learnt.name)),
    units: placements.map((placed) => placed.unit),
  };
  for (const list of ['weapons', 'items', 'skills', 'units'] as const) {
    const known = new Set(level[list].map((kind) => kind.name));
    if (known.size < level[list].length) yield `two ${list} have one name`;
    for (const name of wanted[list]) if (!known.has(name)) yield `"${name}" is none of the ${list}`;
  }
}
