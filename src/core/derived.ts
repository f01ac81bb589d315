/**
 * Keeps what is made of a part of a state, or of a level, beside it: a `Grid`, say, which no state can
 * hold. It is made again for a restored copy. The part must not change afterwards.
 *
 * @example
 * const gridOf = derived((rows: string[]) => Grid.from(9, 7, (x, y) => rows[y][x] === '.'));
 */
export function derived<Source extends object, Made>(
  make: (source: Source) => Made,
): (source: Source) => Made {
  const known = new WeakMap<Source, { made: Made }>();
  return (source) => {
    const entry = known.get(source) ?? { made: make(source) };
    known.set(source, entry);
    return entry.made;
  };
}
