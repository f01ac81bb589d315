import type { Cell } from 'gridwright/grid';
import { clamp, type Point } from 'gridwright/math';
import type { Battle } from '../../rules/battle.ts';
import { FLYING } from '../../rules/figures.ts';
import { isGrass } from '../../rules/terrain.ts';
import type { Art } from '../art.ts';
import { headingOf } from '../figure.ts';

const FULL_SCALE = 1.05;
/** From the top of its tile to where a tower stands. */
const FOOT = 0.68;
/** The same for a bitmap, whose lower edge is its foot. */
const EDGE = 15 / 16;
/** In front of another tower, one shrinks towards this height and steps aside, so a wall reads. */
const IN_A_WALL = { height: 1.25, leastScale: 0.68, stretch: 0.9, stagger: 0.1 };

/** Where and how large a tower is drawn. */
export interface Stance extends Point {
  readonly scale: number;
  readonly stretch: number;
  /** In tiles, above its foot. */
  readonly height: number;
}

export function stanceOf(art: Art, battle: Battle, { x, y }: Cell, kind: number): Stance {
  const { box, isBitmap } = art.towers[kind].portrait;
  const drawn = -box.y;
  if (isBitmap) return { x: x + 0.5, y: y + EDGE, scale: 1, stretch: 1, height: drawn };
  const hidesAnother = battle.towerAt(x, y - 1) !== undefined;
  const isInWall = hidesAnother || battle.towerAt(x, y + 1) !== undefined;
  const stretch = hidesAnother ? IN_A_WALL.stretch : 1;
  const scale = hidesAnother
    ? clamp(IN_A_WALL.height / drawn, IN_A_WALL.leastScale, 0.9)
    : isInWall
      ? 0.9
      : FULL_SCALE;
  const stagger = isInWall ? IN_A_WALL.stagger * (y % 2 === 0 ? 1 : -1) : 0;
  return { x: x + 0.5 + stagger, y: y + FOOT, scale, stretch, height: drawn * scale * stretch };
}

/** How far above its tile's centre a tower of this kind, on the tile of a point, shoots from. */
export function muzzleHeight(art: Art, battle: Battle, { x, y }: Point, kind: number): number {
  return 0.6 * stanceOf(art, battle, { x: Math.floor(x), y: Math.floor(y) }, kind).height - 0.1;
}

/** Where a tower's shot at a point starts, from its tile's centre, if its picture has a muzzle. */
export function muzzleOf(
  art: Art,
  battle: Battle,
  from: Point,
  kind: number,
  to: Point,
): Point | undefined {
  const muzzle = art.towers[kind].figure.muzzle(headingOf(to.x - from.x, to.y - from.y));
  if (!muzzle) return undefined;
  const tile = { x: Math.floor(from.x), y: Math.floor(from.y) };
  const { x, y, scale, stretch } = stanceOf(art, battle, tile, kind);
  return { x: x + muzzle.x * scale - from.x, y: y + muzzle.y * scale * stretch - from.y };
}

/** How much higher than a walker an enemy is drawn. It may be one that is gone. */
export function altitudeOf({ figures, state }: Battle, enemy: number): number {
  return enemy >= 0 && figures.gaits[state.enemies.kind[enemy]] === FLYING ? 0.55 : 0;
}

/** The id of the enemy whose picture is nearest to a point, if any is within `slack` of it. */
export function enemyMeant(
  art: Art,
  battle: Battle,
  point: Point,
  slack: number,
): number | undefined {
  const { id, kind, x, y, count } = battle.state.enemies;
  let meant: number | undefined;
  let least = slack;
  for (let enemy = 0; enemy < count; enemy++) {
    const middle =
      y[enemy] + 0.15 + art.units[kind[enemy]].portrait.box.y / 2 - altitudeOf(battle, enemy) / 2;
    const gap =
      Math.hypot(x[enemy] - point.x, (middle - point.y) * 0.75) -
      battle.level.units[kind[enemy]].size;
    if (gap >= least) continue;
    meant = id[enemy];
    least = gap;
  }
  return meant;
}

/**
 * The tile that a point means. A tower's picture reaches over the tiles behind it and stands for
 * the tower there, except over most of a grass tile, which must stay within reach for building.
 */
export function tileMeant(art: Art, battle: Battle, point: Point): Cell {
  const tile = { x: Math.floor(point.x), y: Math.floor(point.y) };
  const isCentral = Math.abs(point.x - tile.x - 0.5) < 0.36;
  if (!isCentral || battle.towerAt(tile.x, tile.y)) return tile;

  const isFree = isGrass(battle.level.map, battle.state.mode, tile.x, tile.y);
  const rows = isFree ? (point.y - tile.y > 0.58 ? [1] : []) : [1, 2];
  for (const row of rows) {
    const tower = battle.towerAt(tile.x, tile.y + row);
    const stance = tower && stanceOf(art, battle, tower, tower.kind);
    if (stance && point.y > stance.y - stance.height) return { x: tile.x, y: tile.y + row };
  }
  return tile;
}
