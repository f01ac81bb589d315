import type { Courses } from './courses.ts';

/**
 * The enemies, oldest first, as one typed array for each property: a tick then runs down memory in
 * order, and a snapshot is a few block copies. Only the first `count` of each array mean anything.
 */
export interface Enemies {
  count: number;
  /** Rises with each enemy, and so with the index. */
  id: Uint32Array;
  /** An index into the level's units. */
  kind: Uint16Array;
  /** An index into the level's waves. */
  wave: Uint16Array;
  x: Float64Array;
  y: Float64Array;
  /** Where in each tile it aims, from the centre, so that a crowd does not walk in single file. */
  offsetX: Float32Array;
  offsetY: Float32Array;
  /** 0 marks one that is gone; it is removed at the end of the tick. */
  health: Float64Array;
  /** The fraction of its speed that it keeps, for `cold` more ticks. */
  slow: Float64Array;
  cold: Uint32Array;
  /** Tiles a tick, before any slow. */
  stride: Float64Array;
  /** Damage a second, for `lingers` more ticks, to the credit of the tower with the id `poisoner`. */
  poison: Float32Array;
  lingers: Uint32Array;
  poisoner: Uint32Array;
  /** The hits that it will still shrug off. */
  shield: Uint16Array;
  /** 1 while a soldier holds it up. */
  held: Uint8Array;
  /** In a siege: 0 until it arrives, and then the ticks to its next blow. */
  siege: Uint32Array;
}

export const COLUMNS = [
  'id',
  'kind',
  'wave',
  'x',
  'y',
  'offsetX',
  'offsetY',
  'health',
  'slow',
  'cold',
  'stride',
  'poison',
  'lingers',
  'poisoner',
  'shield',
  'held',
  'siege',
] as const;

export function noEnemies(room = 16): Enemies {
  return {
    count: 0,
    id: new Uint32Array(room),
    kind: new Uint16Array(room),
    wave: new Uint16Array(room),
    x: new Float64Array(room),
    y: new Float64Array(room),
    offsetX: new Float32Array(room),
    offsetY: new Float32Array(room),
    health: new Float64Array(room),
    slow: new Float64Array(room),
    cold: new Uint32Array(room),
    stride: new Float64Array(room),
    poison: new Float32Array(room),
    lingers: new Uint32Array(room),
    poisoner: new Uint32Array(room),
    shield: new Uint16Array(room),
    held: new Uint8Array(room),
    siege: new Uint32Array(room),
  };
}

/** Makes room for one more, and returns its index. The caller fills every column. */
export function addEnemy(enemies: Enemies): number {
  const { count } = enemies;
  if (count === enemies.id.length) {
    const larger = noEnemies(count + (count >> 1) + 1);
    for (const column of COLUMNS) larger[column].set(enemies[column]);
    Object.assign(enemies, larger);
  }
  enemies.count = count + 1;
  return count;
}

/** The index of the enemy with this id, or -1 if it is gone. */
export function findEnemy({ id, health, count }: Enemies, wanted: number): number {
  let low = 0;
  let high = count;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (id[middle] < wanted) low = middle + 1;
    else high = middle;
  }
  return low < count && id[low] === wanted && health[low] > 0 ? low : -1;
}

/** The tiles that an enemy covers in a tick, as things stand. */
export function paceOf({ stride, slow, held, siege }: Enemies, enemy: number): number {
  return held[enemy] > 0 || siege[enemy] > 0 ? 0 : stride[enemy] * slow[enemy];
}

/** Closes the gaps that the gone have left, a whole run of the living at a time. */
export function removeGone(enemies: Enemies, courses: Courses): void {
  const { health, count } = enemies;
  let kept = 0;
  for (let start = 0; start < count; ) {
    let end = start;
    while (end < count && health[end] > 0) end++;
    if (kept < start && start < end) {
      for (const column of COLUMNS) enemies[column].copyWithin(kept, start, end);
      courses.copyWithin(kept, start, end);
    }
    kept += end - start;
    start = end + 1;
  }
  // The young of this tick have no course yet, and are the last.
  courses.count = Math.max(0, courses.count - (count - kept));
  enemies.count = kept;
}
