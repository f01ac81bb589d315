import { checked } from 'gridwright/core';
import * as z from 'zod/mini';
import { EFFECTS, GAITS, IMMUNITIES, LAYERS, PICKS, SHAPES, SHOTS } from './kinds.ts';
import { type Level, MOST, TICK_PARTS, TICKS_PER_SECOND } from './level.ts';
import { levelFaults } from './level-faults.ts';

const MOST_TICKS = MOST.seconds * TICKS_PER_SECOND;

const upTo = (most: number) => z.number().check(z.gte(0), z.lte(most));
const positive = (most: number) => z.number().check(z.gt(0), z.lte(most));
const whole = (least: number, most: number) => z.int().check(z.gte(least), z.lte(most));
const listOf = <Item extends z.ZodMiniType>(item: Item, least: number, most: number) =>
  z.array(item).check(z.minLength(least), z.maxLength(most));

/** Data of version 1 of the rules lacks the later properties. These values give its behaviour. */
const or = z._default;

const row = z.string().check(z.regex(/^[.#TPRWLC]+$/), z.maxLength(MOST.side));
const tile = z.tuple([whole(0, MOST.side), whole(0, MOST.side)]);
const group = z.object({
  unit: z.string(),
  count: whole(1, MOST.enemiesInWave),
  interval: whole(0, MOST_TICKS * TICK_PARTS),
});
const ticks = whole(0, MOST_TICKS);
const parts = whole(0, MOST_TICKS * TICK_PARTS);
const added = upTo(MOST.tougher);
const brood = z.optional(z.object({ unit: z.string(), count: whole(1, MOST.brood) }));

const troop = {
  damage: upTo(MOST.health),
  reload: whole(1, MOST_TICKS),
  slow: upTo(1),
  cold: ticks,
  poison: or(upTo(MOST.health), 0),
  lingers: or(ticks, 0),
  soldiers: or(whole(0, MOST.few), 0),
  health: or(upTo(MOST.health), 0),
  armour: or(upTo(MOST.health), 0),
};
const tower = z.object({
  name: z.string(),
  shot: z.enum(SHOTS),
  hits: or(z.enum(LAYERS), 'both'),
  cost: whole(0, MOST.amount),
  range: positive(MOST.tiles),
  shape: or(z.enum(SHAPES), 'circle'),
  blind: or(upTo(MOST.tiles), 0),
  speed: upTo(MOST.speed),
  turn: upTo(MOST.speed),
  splash: upTo(MOST.tiles),
  ...troop,
  jumps: or(whole(0, MOST.few), 0),
  leap: or(upTo(MOST.tiles), 0),
  fade: or(upTo(1), 1),
  boost: or(added, 0),
  extend: or(added, 0),
  respawn: or(ticks, 0),
  target: or(z.enum(PICKS), 'first'),
  keep: or(z.boolean(), false),
  upgrades: z.array(z.string()),
});
const unit = z.object({
  name: z.string(),
  health: positive(MOST.health),
  speed: positive(MOST.speed),
  bounty: whole(0, MOST.amount),
  armour: upTo(MOST.health),
  harm: whole(0, MOST.amount),
  size: upTo(MOST.tiles),
  gait: or(z.enum(GAITS), 'road'),
  attack: or(upTo(MOST.health), 0),
  shield: or(whole(0, MOST.shield), 0),
  immune: or(listOf(z.enum(IMMUNITIES), 0, IMMUNITIES.length), []),
  boss: or(z.boolean(), false),
  splits: brood,
  every: or(whole(1, MOST_TICKS), 1),
  reach: or(upTo(MOST.tiles), 0),
  heals: or(upTo(1), 0),
  dazes: or(ticks, 0),
  summons: brood,
});
const spell = z.object({
  name: z.string(),
  effect: z.enum(EFFECTS),
  recharge: whole(1, MOST_TICKS),
  radius: positive(MOST.tiles),
  delay: whole(1, MOST_TICKS),
  lives: whole(0, MOST.amount),
  lasts: ticks,
  ...troop,
});
const growth = z.object({
  repeat: whole(1, MOST.waves),
  more: whole(0, MOST.enemiesInWave),
  sturdier: upTo(MOST.health),
  sooner: parts,
  every: whole(1, MOST.waves),
  soonest: parts,
  surge: z.object({ after: whole(0, MOST.waves), health: added, speed: added, harm: added }),
});
const NO_GROWTH = {
  ...{ repeat: 1, more: 0, sturdier: 0, sooner: 0, every: 1, soonest: 0 },
  surge: { after: 0, health: 0, speed: 0, harm: 0 },
};
const levelSchema = z.object({
  map: z.object({
    rows: listOf(row, 1, MOST.side),
    lairs: listOf(tile, 0, MOST.side * MOST.side),
    roadOnly: z.optional(z.boolean()),
  }),
  gold: whole(0, MOST.amount),
  lives: whole(1, MOST.amount),
  tougher: z.number().check(z.gt(-1), z.lte(MOST.tougher)),
  road: positive(MOST.road),
  easy: or(positive(MOST.road), 1),
  hard: or(positive(MOST.road), 1),
  crowding: or(z.boolean(), false),
  selling: or(z.boolean(), true),
  sale: or(ticks, 0),
  calling: or(z.boolean(), true),
  siege: or(ticks, 0),
  rounds: or(z.boolean(), false),
  endless: or(z.boolean(), false),
  growth: or(growth, NO_GROWTH),
  waves: listOf(z.array(group).check(z.minLength(1)), 1, MOST.waves),
  towers: listOf(tower, 0, MOST.kinds),
  units: listOf(unit, 1, MOST.kinds),
  spells: or(listOf(spell, 0, MOST.few), []),
});

/** Reads a level from a replay or a save, holding it to what a pack's reader would allow. */
export function parseLevel(input: unknown): Level {
  const level: Level = checked(levelSchema, input);
  for (const fault of levelFaults(level)) throw new Error(fault);
  return level;
}
