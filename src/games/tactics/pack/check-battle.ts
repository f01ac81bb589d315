import type { FilePlace, Problems } from 'gridwright/core';
import { quote } from 'gridwright/formats';
import {
  CLOSED,
  MOST,
  type Movement,
  type Placement,
  type Tile,
  type UnitKind,
} from '../rules/level.ts';
import type { Placed } from './drawn-map.ts';
import type { Ground } from './ground.ts';
import type { Described } from './lore.ts';
import type { Named } from './named.ts';
import type { BattleEntry } from './read-battles.ts';

/** Why something that moves so cannot stand on a tile. With no movement, only the edges count. */
export function tileFault({ map, terrains }: Ground, [x, y]: Tile, movement?: Movement | 'any') {
  if (x >= map.width || y >= map.height) {
    return `(${x}, ${y}) is off the map, whose last tile is (${map.width - 1}, ${map.height - 1})`;
  }
  const { name, costs } = terrains[map.cells[y * map.width + x]];
  const ways = movement === 'any' ? Object.values(costs) : movement && [costs[movement]];
  if (!ways || ways.some((cost) => cost !== CLOSED)) return undefined;
  return `(${x}, ${y}) is blocked: it is ${name}${costs.foot === CLOSED ? '' : `, which no ${movement} can enter`}`;
}

/** Holds all that a battle says to its map and to the units that are in it. */
export function checkBattle(
  entry: BattleEntry,
  ground: Ground,
  placed: readonly Placed[],
  units: Named<Described<UnitKind>>,
  problems: Problems,
): void {
  const check = (place: FilePlace, fault: string | undefined) =>
    fault && problems.error(place, fault);
  const { objective } = entry.values;
  const taken = new Map<string, Placement[]>();
  check(
    entry.place,
    placed.length > MOST.units ? `a battle has ${MOST.units} units at most` : undefined,
  );

  for (const { placement, place, object } of placed) {
    const { at, unit, round } = placement;
    const others = taken.get(`${at} ${round}`) ?? [];
    const other = others.find((one) => !excludes(one, placement));
    taken.set(`${at} ${round}`, [...others, placement]);
    const fault =
      tileFault(ground, at, units?.get(unit)?.kind.movement ?? 'any') ?? takenFault(other);
    check(place, fault && object !== undefined ? `object ${object}: ${fault}` : fault);
  }
  for (const { value: at, place } of entry.linesOf('start')) {
    check(place, tileFault(ground, at, 'foot') ?? takenFault(taken.get(`${at} 1`)?.[0]));
  }
  for (const { value: cue, place } of entry.linesOf('scene')) {
    if (cue.on === 'reach') check(place, tileFault(ground, cue.at, 'any'));
  }

  // A "place" line with an error leaves it unknown who is there.
  if (!entry.values.place) return;
  const placements = placed.map(({ placement }) => placement);
  const enemies = placements.filter(({ side }) => side === 'enemy');
  if (enemies.length > 0 && enemies.every(({ round }) => round > 1)) {
    problems.warn(entry.place, 'the battle is won at once, as no enemy is there in round 1');
  }
  const absent = (name: string | undefined) =>
    name === undefined || placements.some(({ side, unit }) => side === 'player' && unit === name)
      ? undefined
      : `the player has no ${quote(name)} in this battle; place one`;
  for (const { value: names, place } of entry.linesOf('protect')) {
    for (const name of names) check(place, absent(name));
  }
  if (objective?.type === 'seize') {
    const movement = objective.by === undefined ? 'foot' : units?.get(objective.by)?.kind.movement;
    check(
      entry.placeOf('objective'),
      tileFault(ground, objective.at, movement) ?? absent(objective.by),
    );
  }
  if (
    objective?.type === 'leader' &&
    !placements.some((one) => one.isLeader && one.side !== 'player')
  ) {
    check(
      entry.placeOf('objective'),
      'no foe is the leader; add "leader" to the end of a "place" line',
    );
  }
}

function takenFault(other: Placement | undefined): string | undefined {
  return other && `(${other.at.join(', ')}) is taken, by ${quote(other.unit)}`;
}

/** `if spared` and `unless spared` are never both there. */
function excludes({ condition: a }: Placement, { condition: b }: Placement): boolean {
  return a !== undefined && a.flag === b?.flag && a.isSet !== b.isSet;
}
