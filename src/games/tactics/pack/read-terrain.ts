import type { Problems } from 'gridwright/core';
import { field, foldName, type PackFile, quote } from 'gridwright/formats';
import { CLOSED, MOST, type Movement } from '../rules/level.ts';
import { LOOKS } from './looks.ts';
import type { TerrainLore } from './lore.ts';
import { type Named, titleFrom } from './named.ts';
import { readKinds } from './read-kinds.ts';

/** What `terrain.txt` says of a terrain. A map adds whether it is passable. */
export interface TerrainEntry {
  readonly costs: Readonly<Partial<Record<Movement, number>>>;
  readonly cover: number;
  readonly evasion: number;
  readonly healing: number;
  readonly breaks?: { readonly health: number; readonly into: string };
  readonly lore: TerrainLore;
}

const STEPS = field.whole({ least: 1, most: MOST.move });
const cost = field
  .custom((text, what) =>
    foldName(text) === 'no' ? CLOSED : STEPS.parse(text, `${what}, if not "no",`),
  )
  .optional();

export const TERRAIN = {
  kind: 'terrain',
  most: MOST.kinds,
  properties: {
    foot: cost,
    horse: cost,
    wing: cost,
    cover: field.whole({ least: -MOST.figure, most: MOST.figure }).default(0),
    evasion: field.percent({ least: -100, most: 100 }).default(0),
    healing: field.whole({ most: MOST.figure }).default(0),
    harm: field.whole({ most: MOST.figure }).default(0),
    health: field.whole({ least: 1, most: MOST.figure }).optional(),
    'breaks-into': field.name().optional(),
    title: field.text().optional(),
    look: field.oneOf(LOOKS, 'a look').optional(),
  },
};

/** Reads `terrain.txt`. After an error, there is no telling which terrains it was meant to have. */
export function readTerrain(file: PackFile | undefined, problems: Problems): Named<TerrainEntry> {
  const { errors } = problems;
  const checks: (() => void)[] = [];
  const terrains: Named<TerrainEntry> = readKinds(file, TERRAIN, problems, (entry) => {
    const { foot, horse, wing, cover, evasion, healing, harm, health, look } = entry.values;
    const { title = titleFrom(entry.name), 'breaks-into': named } = entry.values;
    const into = named ?? 'rubble';
    const report = (message: string) => problems.error(entry.placeOf('breaks-into'), message);
    if (health === undefined && named !== undefined) report('only a terrain with "health" breaks');
    if (named !== undefined || health !== undefined) {
      checks.push(() => {
        const isKnown = terrains?.has(into) || LOOKS.some((known) => known === into);
        if (!isKnown) report(`${quote(into)} is not a terrain; add a block for it`);
        if (terrains?.get(into)?.breaks) report(`${quote(into)} breaks too; name plain ground`);
      });
    }
    return {
      costs: { foot, horse, wing },
      cover,
      evasion,
      healing: healing - harm,
      breaks: health === undefined ? undefined : { health, into },
      lore: { title, look },
    };
  });
  for (const check of checks) check();
  return problems.errors === errors ? terrains : undefined;
}
