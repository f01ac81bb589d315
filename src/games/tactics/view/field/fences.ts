import { paintBand, paintTuft } from 'gridwright/land';
import type { Box } from 'gridwright/math';
import { isWall, SIDES } from './kinds.ts';
import type { Site } from './site.ts';
import { type Context, line, onEach, SHADOW } from './strokes.ts';
import { paintPost, paintRail } from './timber.ts';

const FOOT = 0.76;
const RAILS = [0.4, 0.6];

/** A post on each tile, with rails to the fences and walls beside it. */
export function paintFences(context: Context, site: Site, area: Box): void {
  const tiles = site.tilesOf('fence', area);
  const joins = (x: number, y: number) => {
    const [north, east, south, west] = SIDES.map(([dx, dy]) => {
      const look = site.at(x + dx, y + dy);
      return look === 'fence' || isWall(look);
    });
    // The end of a run still fills its tile, and a lone fence is a hurdle.
    const lengthwise = !north && !south;
    return {
      north,
      south,
      left: west ? 0 : lengthwise ? 0.17 : 0.5,
      right: east ? 1 : lengthwise ? 0.83 : 0.5,
    };
  };
  const shadows = new Path2D();
  for (const [x, y] of tiles) {
    const { north, south, left, right } = joins(x, y);
    shadows.addPath(line(x + left + 0.04, y + FOOT + 0.02, x + right + 0.04, y + FOOT + 0.02));
    shadows.addPath(line(x + 0.6, y + (north ? 0 : FOOT), x + 0.6, y + (south ? 1 : FOOT)));
  }
  paintBand(context, shadows, SHADOW, 0.07);
  onEach(context, tiles, (x, y) => {
    const { north, south, left, right } = joins(x, y);
    if (north) paintRail(context, 0.5, -0.04, 0.5, 0.5);
    if (south) paintRail(context, 0.5, 0.5, 0.5, 1);
    if (left < right) for (const height of RAILS) paintRail(context, left, height, right, height);
  });
  onEach(context, tiles, (x, y) => {
    const { north, left, right } = joins(x, y);
    if (north) paintPost(context, 0.5, 0.16, 0.32);
    for (const post of new Set([left, 0.5, right])) {
      paintPost(context, post, FOOT, north && post === 0.5 ? 0.44 : 0.5);
      paintTuft(context, '#6f9e40', post - 0.04, FOOT + 0.05, 0.13);
    }
  });
}
