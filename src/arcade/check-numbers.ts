/** Throws at the first NaN in plain data, which would otherwise spread in silence. */
export function checkNumbers(data: unknown, name: string): void {
  const path = pathToNaN(data);
  if (!path) return;
  throw new RangeError(
    `${[name, ...path].join('.')} is NaN. Look for a field that is missing, or a division by zero, in what is added to it.`,
  );
}

function pathToNaN(data: unknown): string[] | undefined {
  if (typeof data !== 'object' || data === null) return Number.isNaN(data) ? [] : undefined;
  for (const [key, item] of Object.entries(data)) {
    const rest = pathToNaN(item);
    if (rest) return [key, ...rest];
  }
  return undefined;
}
