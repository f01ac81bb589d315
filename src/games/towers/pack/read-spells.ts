import type { Problems } from 'gridwright/core';
import {
  type CatalogEntry,
  field,
  type PackFile,
  readCatalog,
  type ValuesOf,
} from 'gridwright/formats';
import { EFFECTS, type SpellKind } from '../rules/kinds.ts';
import { MOST } from '../rules/level.ts';
import { BLOW, SOME_SECONDS, TROOP, ticksOf } from './fields.ts';
import { warnOfIdle, warnOfTimeless } from './idle-lines.ts';

export const SPELL = {
  kind: 'spell',
  most: MOST.few,
  properties: {
    effect: field.oneOf(EFFECTS, 'an effect'),
    recharge: SOME_SECONDS,
    radius: field.number({ above: 0, most: MOST.tiles }).default(1.5),
    delay: SOME_SECONDS.default(0.5),
    ...BLOW,
    lives: field.whole({ most: MOST.amount }).default(0),
    ...TROOP,
    reload: SOME_SECONDS.default(1),
    lasts: SOME_SECONDS.default(15),
  },
};

type SpellValues = ValuesOf<typeof SPELL.properties>;

const OF_SOLDIERS = ['soldiers', 'health', 'armour', 'reload', 'lasts'] as const;
const IDLE: Record<SpellKind['effect'], readonly (keyof SpellValues)[]> = {
  strike: [...OF_SOLDIERS, 'lives'],
  heal: [...OF_SOLDIERS, 'damage', 'slow', 'cold', 'poison', 'lingers'],
  soldiers: ['radius', 'lives'],
};

/** Reads `spells.txt`. One with an error keeps its name, so that no level is blamed for it. */
export function readSpells(file: PackFile, problems: Problems): Map<string, SpellKind | undefined> {
  const entries = readCatalog(file, SPELL, problems);
  for (const entry of entries) checkEffect(entry, problems);
  return new Map(
    entries.map((entry) => [
      entry.key,
      entry.isSound ? toSpell(entry.key, entry.values) : undefined,
    ]),
  );
}

function checkEffect(spell: CatalogEntry<SpellValues>, problems: Problems): void {
  const { effect } = spell.values;
  if (effect) warnOfIdle(spell, IDLE[effect], `with the effect "${effect}"`, problems);
  if (effect !== 'heal') warnOfTimeless(spell, problems);
}

function toSpell(name: string, values: SpellValues): SpellKind {
  return {
    name,
    ...values,
    recharge: ticksOf(values.recharge),
    delay: ticksOf(values.delay),
    cold: ticksOf(values.cold),
    lingers: ticksOf(values.lingers),
    soldiers: values.effect === 'soldiers' ? values.soldiers : 0,
    reload: ticksOf(values.reload),
    lasts: ticksOf(values.lasts),
  };
}
