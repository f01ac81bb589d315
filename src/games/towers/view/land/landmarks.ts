import { cellsIn } from 'gridwright/land';
import type { Box } from 'gridwright/math';
import { TILE, type Tile } from '../../rules/level.ts';

/** A lair's cave or a castle. */
export interface Landmark {
  readonly picture: 'lair' | 'castle';
  readonly x: number;
  readonly y: number;
  readonly scale: number;
  /** The ground that it stands on: nothing else stands on a tile whose centre is here. */
  readonly plot: Box;
}

interface Terrain {
  readonly width: number;
  readonly height: number;
  at(x: number, y: number): string;
  isOpen(x: number, y: number): boolean;
}

/** The cave's scale, by how many closed tiles flank its mouth on each side. */
const CAVE_SCALES = [0.5, 0.76, 1.08];

export function findLandmarks(terrain: Terrain, lairs: readonly Tile[]): Landmark[] {
  const most = Math.min(1.25, Math.max(0.6, Math.max(terrain.width, terrain.height) / 20));
  return [
    ...lairs.map((lair) => cave(terrain, lair, most)),
    ...castleYards(terrain).map((yard) => castle(yard, most)),
  ];
}

function cave(terrain: Terrain, [x, y]: Tile, mostScale: number): Landmark {
  const fits = (flank: number) =>
    cellsIn({ x: x - flank, y: y - 1, width: 2 * flank + 1, height: 2 }).every(
      ([column, row]) => (column === x && row === y) || !terrain.isOpen(column, row),
    );
  const flank = CAVE_SCALES.findLastIndex((_, tiles) => tiles === 0 || fits(tiles));
  const scale = Math.min(CAVE_SCALES[flank], mostScale);
  // A lair is one tile and its road often two, so the cave leans towards the road's middle.
  const roadBelow = (dx: number) => Number(terrain.at(x + dx, y + 1) === TILE.road);
  const middle = x + 0.5 + (flank > 0 ? 0.25 * (roadBelow(1) - roadBelow(-1)) : 0);
  // The foot is just behind the tile's centre, so that enemies appear in front of the mouth.
  const foot = y + 0.45;
  const height = 0.5 + 1.4 * scale;
  const plot = { x: x + 0.5 - 1.25 * scale, y: y + 1 - height, width: 2.5 * scale, height };
  return { picture: 'lair', x: middle, y: foot, scale, plot };
}

function castle(yard: Box, mostScale: number): Landmark {
  const scale = Math.min(0.28 + 0.21 * yard.width, mostScale);
  const foot = yard.y + Math.min(yard.height - 0.3, yard.height / 2 + 0.8 * scale);
  return { picture: 'castle', x: yard.x + yard.width / 2, y: foot, scale, plot: yard };
}

/** Cuts the castle's tiles into rectangles: a text map may give it any shape, or several. */
function castleYards(terrain: Terrain): Box[] {
  const yards: Box[] = [];
  const taken = new Set<number>();
  const isFree = ([x, y]: Tile) =>
    terrain.at(x, y) === TILE.castle && !taken.has(y * terrain.width + x);
  for (let y = 0; y < terrain.height; y++) {
    for (let x = 0; x < terrain.width; x++) {
      if (!isFree([x, y])) continue;
      const yard = { x, y, width: 1, height: 1 };
      while (isFree([x + yard.width, y])) yard.width++;
      while (cellsIn({ ...yard, y: y + yard.height, height: 1 }).every(isFree)) yard.height++;
      for (const [column, row] of cellsIn(yard)) taken.add(row * terrain.width + column);
      yards.push(yard);
    }
  }
  return yards;
}
