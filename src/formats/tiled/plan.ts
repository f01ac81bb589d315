import type { Box, Point } from '../../math/index.ts';

/** What a Tiled map is to a game's rules, as plain data. Places are in units of the world. */
export interface MapPlan<Kind extends string = string> {
  /** The map's path in its pack. */
  readonly file: string;
  readonly tileSize: number;
  /** The classes of tile that `rows` counts, in base 36. A dot is a cell with none. */
  readonly classes: readonly string[];
  readonly rows: readonly string[];
  readonly things: readonly Thing<Kind>[];
  readonly properties: PlanProperties;
}

/** An object of a map, by its centre. It is a block to the physics. */
export interface Thing<Kind extends string = string> extends Point {
  readonly class: Kind;
  readonly halfWidth: number;
  readonly halfHeight: number;
  readonly properties: PlanProperties;
}

export type PlanProperties = Readonly<Record<string, string | number>>;

export const MAP_ENDINGS = ['.tmx', '.tmj'];
export const NO_CLASS = '.';
export const MOST_CLASSES = 36;

/** The class of the tile in a cell, if it has one. */
export function classAt(
  { rows, classes }: MapPlan,
  column: number,
  row: number,
): string | undefined {
  return classes[Number.parseInt(rows[row]?.[column], MOST_CLASSES)];
}

/** The cell that a place of the world lies in. */
export function cellOf({ tileSize }: MapPlan, { x, y }: Point): Point {
  return { x: Math.floor(x / tileSize), y: Math.floor(y / tileSize) };
}

/** The place of the world in the middle of a cell. */
export function middleOf({ tileSize }: MapPlan, { x, y }: Point): Point {
  return { x: (x + 0.5) * tileSize, y: (y + 0.5) * tileSize };
}

/** The things of one class, in the map's order. */
export function thingsOf<Kind extends string>(
  plan: MapPlan<Kind>,
  kind: NoInfer<Kind>,
): Thing<Kind>[] {
  return plan.things.filter((thing) => thing.class === kind);
}

export function boundsOf({ rows, tileSize }: MapPlan): Box {
  return { x: 0, y: 0, width: rows[0].length * tileSize, height: rows.length * tileSize };
}
