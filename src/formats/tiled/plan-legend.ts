import * as z from 'zod/mini';
import type { StandardSchema } from '../../core/index.ts';
import { contains } from '../../math/index.ts';
import { alternatives, quote, unknownWord } from '../wording.ts';
import {
  boundsOf,
  cellOf,
  classAt,
  type MapPlan,
  MOST_CLASSES,
  type PlanProperties,
  type Thing,
} from './plan.ts';

/** The properties that are needed: each a number above 0, or one of some words. */
type Needs = Readonly<Record<string, 'positive' | readonly string[]>>;

interface ThingRule {
  /** A map must have exactly one. */
  readonly isSingle?: boolean;
  /** Its centre may not lie in a tile that has a class. */
  readonly isClear?: boolean;
  readonly needs?: Needs;
}

/** What a game's Tiled maps may hold. */
export interface PlanLegend<Kind extends string = string> {
  /** In units of the world, whatever the size of the map's own tiles. */
  readonly tileSize: number;
  /** The classes of tile, 36 at most. A tile with none is decoration. */
  readonly tiles: readonly string[];
  /** The classes of object. */
  readonly things: Readonly<Record<Kind, ThingRule>>;
  /** Of the map itself. */
  readonly needs?: Needs;
}

export const MOST_SIDE = 1024;

/** A fault of a thing, or else of the whole map. */
type Fault = readonly [message: string, thing?: Thing];

export function faultsOf(plan: MapPlan, { things, needs }: PlanLegend): Fault[] {
  const faults = unmet(plan.properties, needs).map((fault): Fault => [`the map ${fault}`]);
  const bounds = boundsOf(plan);
  for (const thing of plan.things) {
    if (!Object.hasOwn(things, thing.class)) {
      faults.push([unknownWord(thing.class, 'a class of object', Object.keys(things)), thing]);
      continue;
    }
    const rule = things[thing.class];
    const own = unmet(thing.properties, rule.needs);
    const { x, y } = cellOf(plan, thing);
    const tile = classAt(plan, x, y);
    if (rule.isClear && tile) own.push(`lies in a tile of the class ${quote(tile)}`);
    if (!contains(bounds, thing.x, thing.y)) own.push('lies outside the map');
    for (const fault of own) faults.push([`this ${quote(thing.class)} ${fault}`, thing]);
  }
  for (const [kind, { isSingle }] of Object.entries(things)) {
    if (!isSingle) continue;
    const [first, ...others] = plan.things.filter((thing) => thing.class === kind);
    if (!first) faults.push([`the map needs an object of the class ${quote(kind)}`]);
    for (const other of others) faults.push([`the map has a ${quote(kind)} already`, other]);
  }
  return faults;
}

function unmet(properties: PlanProperties, needs: Needs = {}): string[] {
  return Object.entries(needs).flatMap(([name, need]) => {
    const value = properties[name];
    const isMet =
      need === 'positive' ? typeof value === 'number' && value > 0 : need.includes(String(value));
    if (isMet) return [];
    const wanted = need === 'positive' ? 'a number above 0' : alternatives(need);
    const found = value === undefined ? '' : `, not ${quote(String(value))}`;
    if (need === 'positive' && typeof value === 'string' && Number(value) > 0)
      return `has the property ${quote(name)} as text; set its type to int or float`;
    return `needs the property ${quote(name)} to be ${wanted}${found}`;
  });
}

/** Holds a plan that comes from a replay or a save to all that a map is held to. */
export function planSchemaOf<Kind extends string>(
  legend: PlanLegend<Kind>,
): StandardSchema<MapPlan<Kind>> {
  const properties = z.record(z.string(), z.union([z.string(), z.number()]));
  const size = z.number().check(z.positive());
  const side = [z.minLength(1), z.maxLength(MOST_SIDE)];
  const thing = z.object({
    class: z.custom<Kind>((kind) => typeof kind === 'string'),
    ...{ x: z.number(), y: z.number(), halfWidth: size, halfHeight: size, properties },
  });
  const plan = z.object({
    file: z.string(),
    tileSize: z.literal(legend.tileSize),
    classes: z.array(z.string()).check(z.maxLength(MOST_CLASSES)),
    rows: z.array(z.string().check(...side)).check(...side),
    things: z.array(thing),
    properties,
  });
  return plan.check(({ value, issues }) => {
    if (issues.length > 0) return;
    const isEven = value.rows.every((row) => row.length === value.rows[0].length);
    const faults = isEven ? faultsOf(value, legend) : [['the rows differ in length']];
    for (const [message] of faults) issues.push({ code: 'custom', message, input: value });
  });
}
