import { fold } from '../core/internal.ts';

type Path = readonly (string | number)[] | undefined;

const firstOf = (entries: Iterable<[string | number, Path]>): Path => {
  for (const [key, rest] of entries) if (rest) return [key, ...rest];
  return undefined;
};

/** Throws at the first NaN in a state, which would otherwise spread in silence, and at what is not plain data. */
export function checkNumbers(state: unknown): void {
  const path = fold<Path>(state, {
    primitive: (value) => (Number.isNaN(value) ? [] : undefined),
    typedArray: (array) =>
      array.includes(Number.NaN) ? [array.findIndex(Number.isNaN)] : undefined,
    array: (items) => firstOf(items.entries()),
    object: firstOf,
  });
  if (!path) return;
  throw new RangeError(
    `${path.join('.')} is NaN. Look for a field that is missing, or a division by zero, in what is added to it.`,
  );
}
