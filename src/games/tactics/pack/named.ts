import { BadValue, field, foldName, unknownWord } from 'gridwright/formats';

/**
 * What a file defines, by folded name. One with an error keeps its name, so that nothing is blamed
 * for referring to it. If the whole file could not be read, there are no names to hold anything to.
 */
export type Named<Thing> = ReadonlyMap<string, Thing | undefined> | undefined;

/** A weapon's name may have spaces in it, of which any run is one. */
export function keyOf(name: string): string {
  return foldName(name.trim().replace(/\s+/g, ' '));
}

/** The key of something that must be defined. `what` is as in "a unit". */
export function referTo(name: string, what: string, known: Named<unknown>): string {
  const key = keyOf(name);
  if (known && !known.has(key)) throw new BadValue(unknownWord(name.trim(), what, known.keys()));
  return key;
}

/** A line that names one thing or several, with commas between, or `none`. */
export function namesOf(what: string, known: Named<unknown>) {
  return field.custom((text) =>
    keyOf(text) === 'none' && !known?.has('none')
      ? []
      : text.split(/[,;]/).map((name) => referTo(name, what, known)),
  );
}

export function soundIn<Thing>(named: Named<Thing>): Thing[] {
  return [...(named?.values() ?? [])].filter((thing) => thing !== undefined);
}

/** A name as players see it where the pack gives no title: `iron-sword` is "Iron sword". */
export function titleFrom(name: string): string {
  const [first = '', ...rest] = name.replace(/[-_]+/g, ' ');
  return first.toUpperCase() + rest.join('');
}
