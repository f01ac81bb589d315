import type { Problems } from 'gridwright/core';
import type { CatalogEntry, ValuesOf } from 'gridwright/formats';
import type { BLOW } from './fields.ts';

/** Warns of each of these properties that a block writes, as they do nothing `where` it says. */
export function warnOfIdle<Values>(
  entry: CatalogEntry<Values>,
  properties: readonly (keyof Values & string)[],
  where: string,
  problems: Problems,
): void {
  for (const idle of properties) {
    if (entry.writes(idle)) problems.warn(entry.placeOf(idle), `"${idle}" does nothing ${where}`);
  }
}

/** A slow and a poison each need the time that they last, which is nothing without them. */
export function warnOfTimeless(
  entry: CatalogEntry<ValuesOf<typeof BLOW>>,
  problems: Problems,
): void {
  if (!entry.isSound) return;
  const { slow, cold, poison, lingers } = entry.values;
  const without = (time: string) => `without "${time}", the seconds that it lasts`;
  if (slow !== 1 && cold === 0) warnOfIdle(entry, ['slow'], without('cold'), problems);
  if (poison > 0 && lingers === 0) warnOfIdle(entry, ['poison'], without('lingers'), problems);
  if (slow === 1 && cold > 0) warnOfIdle(entry, ['cold'], 'without "slow"', problems);
  if (poison === 0 && lingers > 0) warnOfIdle(entry, ['lingers'], 'without "poison"', problems);
}
