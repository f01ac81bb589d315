import type { PlacedTile } from '../../formats/index.ts';
import { boxAround } from '../../formats/internal.ts';
import type { Box, Point } from '../../math/index.ts';
import { cornersOf } from './boxes.ts';

interface Size {
  readonly width: number;
  readonly height: number;
}

/** How a picture is laid down: flipped, and then turned about its centre. */
export interface Stamp extends Size {
  readonly centre: Point;
  /** Degrees clockwise. */
  readonly turn: number;
  readonly flipX: boolean;
  readonly flipY: boolean;
}

/** How Tiled lays a tile, whose image has the size `image`, into a box. */
export function stampOf(tile: PlacedTile, image: Size, box: Box, isHexagonal: boolean): Stamp {
  const { fillMode, tileOffset } = tile.tileset;
  const stretch = [box.width / image.width, box.height / image.height];
  const [across, down] = fillMode === 'stretch' ? stretch : stretch.map(() => Math.min(...stretch));
  const size = { width: image.width * across, height: image.height * down };
  const x = box.x + box.width / 2 + tileOffset.x * across;
  const y = box.y + box.height / 2 + tileOffset.y * down;
  const { flipX, flipY, flipDiagonal, turn120 } = tile;

  if (isHexagonal || !flipDiagonal) {
    const turn = isHexagonal ? 60 * Number(flipDiagonal) + 120 * Number(turn120) : 0;
    return { ...size, centre: { x, y }, turn, flipX, flipY };
  }
  // With its sides swapped, the tile still stands on the box's bottom left corner.
  const slide = (box.height - box.width) / 2;
  return { ...size, centre: { x: x + slide, y: y + slide }, turn: 90, flipX: flipY, flipY: !flipX };
}

/** A stamp that is placed from a pivot, turned about it. */
export function turnedAbout(stamp: Stamp, pivot: Point, degrees: number): Stamp {
  const { x, y } = turned(stamp.centre, degrees);
  return { ...stamp, centre: { x: pivot.x + x, y: pivot.y + y }, turn: stamp.turn + degrees };
}

export function boundsOf({ centre, width, height, turn }: Stamp): Box {
  const corners = cornersOf({ x: -width / 2, y: -height / 2, width, height });
  const box = boxAround(corners.map((corner) => turned(corner, turn)));
  return { ...box, x: centre.x + box.x, y: centre.y + box.y };
}

/** Quarter turns are exact, so that edges which meet are rounded alike. */
export function turned({ x, y }: Point, degrees: number): Point {
  const angle = (degrees * Math.PI) / 180;
  const exact = (value: number) => (degrees % 90 === 0 ? Math.round(value) : value);
  const [sine, cosine] = [exact(Math.sin(angle)), exact(Math.cos(angle))];
  return { x: x * cosine - y * sine, y: x * sine + y * cosine };
}
