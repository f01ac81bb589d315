import type { Cell } from 'gridwright/grid';
import type { Battle } from './battle.ts';
import type { Refusal } from './commands.ts';
import { NOBODY } from './crowd.ts';
import type { Event } from './events.ts';
import { nearestOf } from './flight.ts';
import type { Troop } from './kinds.ts';
import type { Tile } from './level.ts';
import { isInRange } from './range.ts';
import type { Soldier, Squad, Tower } from './state.ts';
import { isGround } from './terrain.ts';
import { waysThrough } from './ways.ts';

/** Gets a squad with what it is made of, and the barracks that it belongs to, if any. */
type SquadWork = (
  battle: Battle,
  squad: Squad,
  troop: Troop,
  tower: Tower | undefined,
  events?: Event[],
) => void;

/** Those of the barracks in the order built, and then those of spells. */
export function eachSquad(battle: Battle, work: SquadWork, events?: Event[]): void {
  const { level, state } = battle;
  for (const tower of state.towers) {
    if (tower.squad) work(battle, tower.squad, level.towers[tower.kind], tower, events);
  }
  for (const squad of state.militias) {
    work(battle, squad, level.spells[squad.spell], undefined, events);
  }
}

export function recruit({ health }: Troop, from: Cell): Soldier {
  return { x: from.x + 0.5, y: from.y + 0.5, health, wait: 0, foe: NOBODY };
}

/** Gives a tower that is new or upgraded the soldiers of its kind, all fresh. */
export function muster(battle: Battle, tower: Tower): void {
  const kind = battle.level.towers[tower.kind];
  const old = tower.squad;
  if (kind.shot !== 'soldiers') {
    tower.squad = undefined;
    return;
  }
  const { x, y } = old ?? usualPost(battle, tower);
  const soldiers = Array.from({ length: kind.soldiers }, (_, place) => {
    const veteran = old?.soldiers.at(place);
    return veteran?.health ? { ...veteran, health: kind.health } : recruit(kind, tower);
  });
  tower.squad = { x, y, soldiers };
}

export function refuseRally(battle: Battle, tower: Tower, [x, y]: Tile): Refusal | undefined {
  return tower.squad ? refusePost(battle, tower, x, y) : 'no-soldiers';
}

export function rally({ squad }: Tower, [x, y]: Tile, events?: Event[]): void {
  if (!squad) return;
  squad.x = x;
  squad.y = y;
  for (const soldier of squad.soldiers) soldier.foe = NOBODY;
  events?.push({ type: 'rallied', x: x + 0.5, y: y + 0.5 });
}

export function canStandOn(battle: Battle, x: number, y: number): boolean {
  return isGround(battle.level.map, x, y) && !battle.towerAt(x, y);
}

/** The tile in range that is nearest to where the enemies' way passes closest, or else the barracks' own. */
function usualPost(battle: Battle, tower: Tower): Cell {
  const { width, height } = battle.grid;
  const way = waysThrough(battle.field, battle.level.map)
    .flat()
    .filter(({ x, y }) => canStandOn(battle, x, y));
  const reach = Math.floor(battle.rangeOf(tower));
  const posts: Cell[] = [];
  for (let y = Math.max(0, tower.y - reach); y <= Math.min(height - 1, tower.y + reach); y++) {
    for (let x = Math.max(0, tower.x - reach); x <= Math.min(width - 1, tower.x + reach); x++) {
      if (!refusePost(battle, tower, x, y)) posts.push({ x, y });
    }
  }
  if (way.length === 0 || posts.length === 0) return tower;
  const passing = nearestOf(way, tower.x + 0.5, tower.y + 0.5);
  return nearestOf(posts, passing.x + 0.5, passing.y + 0.5);
}

function refusePost(battle: Battle, tower: Tower, x: number, y: number): Refusal | undefined {
  const { shape } = battle.level.towers[tower.kind];
  if (!isInRange(shape, tower, battle.rangeOf(tower), x + 0.5, y + 0.5)) return 'too-far';
  return canStandOn(battle, x, y) ? undefined : 'no-footing';
}
