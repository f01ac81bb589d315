import { isSolved, type Rows, type Standing, stepped, WAYS, type Way } from './pushing.ts';

/** The fewest steps that solve a level from here, if any do. It sees in the dark, and suits small levels. */
export function solve(rows: Rows, { hero, crates }: Standing): Way[] | undefined {
  const start: Standing = { hero, crates };
  // A map's loop also visits what is added on the way, so this searches breadth first.
  const reached = new Map([[JSON.stringify(start), { standing: start, ways: [] as Way[] }]]);
  for (const { standing, ways } of reached.values()) {
    if (isSolved(rows, standing)) return ways;
    for (const way of Object.keys(WAYS) as Way[]) {
      const next = stepped(rows, standing, way);
      const key = JSON.stringify(next);
      if (next && !reached.has(key)) reached.set(key, { standing: next, ways: [...ways, way] });
    }
  }
  return undefined;
}
