import { type Cell, type Chokepoints, type FlowField, findChokepoints } from 'gridwright/grid';
import type { Battle } from './battle.ts';
import { FLYING, SHORTCUT } from './figures.ts';
import { isGrass } from './terrain.ts';
import type { Ways } from './ways.ts';

/** Where the enemies stand and what would shut them in. It holds for one tick and one field. */
interface Survey {
  readonly tick: number;
  readonly field: FlowField;
  readonly occupied: ReadonlySet<number>;
  readonly chokepoints: Chokepoints;
}

const surveys = new WeakMap<Battle, Survey>();

/** Why no tower may stand on a tile, whatever its price. */
export function refuseSite(
  battle: Battle,
  x: number,
  y: number,
): 'not-here' | 'occupied' | 'blocks' | undefined {
  const { level, state, maze } = battle;
  if (!isGrass(level.map, state.mode, x, y) || battle.towerAt(x, y)) return 'not-here';
  if (!maze) return undefined;

  const { occupied, chokepoints } = surveyOf(battle, maze);
  if (occupied.has(y * battle.width + x)) return 'occupied';
  return chokepoints.has(x, y) ? 'blocks' : undefined;
}

function surveyOf(battle: Battle, { grid, field }: Ways): Survey {
  const { level, state, figures, width } = battle;
  const known = surveys.get(battle);
  if (known?.tick === state.tick && known.field === field) return known;

  const { x, y, kind, count } = state.enemies;
  const occupied = new Set<number>();
  for (let enemy = 0; enemy < count; enemy++) {
    const gait = figures.gaits[kind[enemy]];
    const isInMaze = state.mode === 'open' ? gait !== FLYING : gait === SHORTCUT;
    if (isInMaze) occupied.add((y[enemy] | 0) * width + (x[enemy] | 0));
  }

  const travellers: Cell[] = level.map.lairs.map(([x, y]) => ({ x, y }));
  for (const cell of occupied) travellers.push({ x: cell % width, y: Math.floor(cell / width) });
  const chokepoints = findChokepoints(grid, battle.castle, travellers);

  const survey = { tick: state.tick, field, occupied, chokepoints };
  surveys.set(battle, survey);
  return survey;
}
