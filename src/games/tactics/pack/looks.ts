/** The kinds of ground that the shipped art set can draw. */
export const LOOKS = [
  'grass',
  'road',
  'forest',
  'hill',
  'rock',
  'water',
  'ford',
  'bridge',
  'wall',
  'cracked-wall',
  'rubble',
  'floor',
  'carpet',
  'pillar',
  'shelves',
  'house',
  'fort',
  'brambles',
  'marsh',
  'wheat',
  'fence',
  'crates',
] as const;

export type Look = (typeof LOOKS)[number];

/** Other names that designers give to the same ground. */
const ALIASES = new Map<string, Look>(
  Object.entries({
    grass: ['plain', 'plains', 'meadow', 'field', 'ground'],
    road: ['path', 'dirt', 'sand'],
    forest: ['wood', 'woods', 'tree', 'trees'],
    rock: ['rocks', 'mountain', 'cliff', 'stone'],
    water: ['river', 'lake', 'sea', 'pond'],
    marsh: ['swamp', 'bog', 'mud'],
  } satisfies Partial<Record<Look, string[]>>).flatMap(([look, names]) =>
    names.map((name) => [name, look as Look] as const),
  ),
);

const CLOSED_LOOKS: readonly Look[] = [
  'rock',
  'water',
  'wall',
  'cracked-wall',
  'pillar',
  'shelves',
  'house',
  'fence',
  'crates',
];

export const KNOWN_TERRAINS: readonly string[] = [...LOOKS, ...ALIASES.keys()];

function lookNamed(terrain: string): Look | undefined {
  return LOOKS.find((look) => look === terrain) ?? ALIASES.get(terrain);
}

/** For a Tiled map, whose tiles need not say whether they are passable. */
export function isUsuallyClosed(terrain: string): boolean {
  return CLOSED_LOOKS.some((look) => look === lookNamed(terrain));
}

/** How to draw a terrain that names no look. The picture must never lie about whether it is open. */
export function usualLook(terrain: string, isOpen: boolean): Look {
  const look = lookNamed(terrain);
  if (look && isUsuallyClosed(terrain) !== isOpen) return look;
  if (isOpen) return look === 'water' ? 'ford' : look === 'rock' ? 'hill' : 'grass';
  return 'rock';
}
