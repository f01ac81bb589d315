import type { Problems } from 'gridwright/core';
import { field, type PackFile, quote, readTable, unknownWord } from 'gridwright/formats';
import { MOST, MOVEMENTS, type Weapon } from '../rules/level.ts';
import type { Described } from './lore.ts';
import { keyOf, type Named, titleFrom } from './named.ts';

export const WEAPONS = {
  noun: 'weapon',
  most: MOST.kinds,
  columns: {
    name: field.text(),
    'attack power': field.whole({ most: MOST.figure }),
    'min range': field.whole({ most: MOST.range }),
    'max range': field.whole({ least: 1, most: MOST.range }),
    hit: field.percent({ most: 200 }).default(100),
    critical: field.percent({ most: 100 }).default(0),
    uses: field.whole({ least: 1, most: MOST.figure }).default(0),
    kind: field.custom(keyOf).optional(),
    'strong against': field.custom((text) => text.split(/[,;/]/).map(keyOf)).default([]),
    bonus: field.whole({ most: MOST.figure }).default(2),
    heals: field.yesOrNo().default(false),
  },
  aliases: {
    power: 'attack power',
    'minimum range': 'min range',
    'maximum range': 'max range',
    'hit chance': 'hit',
    crit: 'critical',
    'critical chance': 'critical',
  },
} as const;

const SUMMARY = /^(?:(?:grand )?totals?|sum|average|mean):?$/;

/** Reads `weapons.csv`. */
export function readWeapons(file: PackFile, problems: Problems): Named<Described<Weapon>> {
  const errorsBefore = problems.errors;
  const rows = readTable(file, WEAPONS, problems);
  if (rows.length === 0 && problems.errors > errorsBefore) return undefined;

  const kinds = new Set<string>(MOVEMENTS);
  for (const { values } of rows) kinds.add(values.kind ?? keyOf(values.name ?? ''));
  const weapons = new Map<string, Described<Weapon> | undefined>();
  const lines = new Map<string, number | undefined>();

  for (const row of rows) {
    const report = (message: string) => problems.error(row.place, message);
    const { name: written, 'min range': least = 0, 'max range': most = Infinity } = row.values;
    if (least > most) report(`the minimum range, ${least}, is above the maximum, ${most}`);
    for (const weak of row.values['strong against'] ?? []) {
      if (!kinds.has(weak)) report(unknownWord(weak, 'a kind of weapon or of movement', kinds));
    }
    if (written === undefined) continue;

    const name = keyOf(written);
    if (/[,;#]/.test(name)) report(`a name cannot hold , ; or #, as ${quote(written)} does`);
    if (row === rows.at(-1) && SUMMARY.test(name)) {
      problems.warn(
        row.place,
        `${quote(written)} is read as a weapon; if it only sums up, remove it`,
      );
    }
    if (weapons.has(name)) {
      report(`there is already a weapon ${quote(written)}, on line ${lines.get(name)}`);
      continue;
    }
    lines.set(name, row.place.line);
    if (!row.isSound) {
      weapons.set(name, undefined);
      continue;
    }
    const { hit, critical, uses, kind = name, bonus, heals } = row.values;
    const { 'attack power': power, 'strong against': strongAgainst } = row.values;
    const figures = { power, minRange: least, maxRange: most, hit, critical, uses };
    weapons.set(name, {
      kind: { name, ...figures, kind, strongAgainst, bonus, heals },
      lore: { title: titleFrom(written) },
    });
  }
  return weapons;
}
