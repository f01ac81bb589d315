import { checked } from 'gridwright/core';
import * as z from 'zod/mini';
import { type Level, MOST, TICK_PARTS, TICKS_PER_SECOND, TILE } from './level.ts';
import { mapFaults } from './map-faults.ts';
import { upgradeFaults } from './stages.ts';

const MOST_TICKS = MOST.seconds * TICKS_PER_SECOND;

const upTo = (most: number) => z.number().check(z.gte(0), z.lte(most));
const positive = (most: number) => z.number().check(z.gt(0), z.lte(most));
const whole = (least: number, most: number) => z.int().check(z.gte(least), z.lte(most));
const listOf = <Item extends z.ZodMiniType>(item: Item, least: number, most: number) =>
  z.array(item).check(z.minLength(least), z.maxLength(most));

const row = z.string().check(z.regex(/^[.#TPRWLC]+$/), z.maxLength(MOST.side));
const tile = z.tuple([whole(0, MOST.side), whole(0, MOST.side)]);
const group = z.object({
  unit: z.string(),
  count: whole(1, MOST.enemiesInWave),
  interval: whole(0, MOST_TICKS * TICK_PARTS),
});
const tower = z.object({
  name: z.string(),
  shot: z.enum(['arrow', 'ball', 'frost']),
  cost: whole(0, MOST.amount),
  damage: upTo(MOST.health),
  range: positive(MOST.tiles),
  reload: whole(1, MOST_TICKS),
  speed: upTo(MOST.speed),
  turn: upTo(MOST.speed),
  splash: upTo(MOST.tiles),
  slow: upTo(1),
  cold: whole(0, MOST_TICKS),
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
});
const levelSchema = z.object({
  map: z.object({
    rows: listOf(row, 1, MOST.side),
    lairs: listOf(tile, 0, MOST.side * MOST.side),
  }),
  gold: whole(0, MOST.amount),
  lives: whole(1, MOST.amount),
  tougher: z.number().check(z.gt(-1), z.lte(MOST.tougher)),
  road: positive(MOST.road),
  waves: listOf(z.array(group).check(z.minLength(1)), 1, MOST.waves),
  towers: listOf(tower, 0, MOST.kinds),
  units: listOf(unit, 1, MOST.kinds),
});

/** Reads a level from a replay or a save, holding it to what a pack's reader would allow. */
export function parseLevel(input: unknown): Level {
  const level: Level = checked(levelSchema, input);
  for (const fault of faultsOf(level)) throw new Error(fault);
  return level;
}

function* faultsOf({ map, waves, towers, units }: Level): Generator<string> {
  if (map.rows.some((row) => row.length !== map.rows[0].length)) {
    yield "the map's rows are not equally long";
  }
  for (const [x, y] of map.lairs) {
    if (map.rows[y]?.[x] !== TILE.lair) yield `the map has no lair at (${x}, ${y})`;
  }
  for (const { message } of [...mapFaults(map), ...upgradeFaults(towers)]) yield message;

  for (const kinds of [towers, units]) {
    if (new Set(kinds.map(({ name }) => name)).size < kinds.length) yield 'a name is used twice';
  }
  for (const { name, shot, speed } of towers) {
    if (shot !== 'frost' && speed === 0) yield `the shot of "${name}" has no speed`;
  }
  const unitNames = new Set(units.map(({ name }) => name));
  for (const groups of waves) {
    for (const { unit } of groups) if (!unitNames.has(unit)) yield `"${unit}" is not a unit`;
    if (groups.reduce((sum, { count }) => sum + count, 0) > MOST.enemiesInWave) {
      yield 'a wave may have 1,000,000 enemies at most';
    }
  }
}
