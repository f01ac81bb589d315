import { fillPath, Luck, paintBand, paintOval, paintPebble, paintTuft } from 'gridwright/land';
import type { Box } from 'gridwright/math';
import type { Site } from './site.ts';
import { type Context, line, onEach } from './strokes.ts';

const SCALLOPS = 5;

/** Grassy knolls on banks of bare earth. They are painted, so that ranges and units lie over them. */
export function paintHills(context: Context, site: Site, area: Box): void {
  onEach(context, site.tilesOf('hill', area), (tileX, tileY) => {
    const luck = new Luck('hill', tileX, tileY);
    const lean = luck.pick([-1, 1]);
    paintOval(context, '#2f4a3040', 0.54, 0.8, 0.5, 0.21);
    paintKnoll(context, luck, 0.5 + 0.15 * lean, 0.42, 0.32, luck.around(0.39, 0.03));
    paintKnoll(context, luck, 0.5 - 0.02 * lean, 0.82, 0.47, luck.around(0.56, 0.03));
    paintTuft(context, '#7fa63e', luck.between(0.3, 0.42), luck.between(0.52, 0.6), 0.12);
    paintTuft(context, '#6c9638', luck.between(0.56, 0.68), luck.between(0.44, 0.6), 0.1);
    paintPebble(context, luck.between(0.62, 0.8), 0.9, 0.05);
    paintTuft(context, '#7da844', luck.between(0.14, 0.4), 0.98, 0.15);
  });
}

function paintKnoll(
  context: Context,
  luck: Luck,
  x: number,
  foot: number,
  half: number,
  height: number,
): void {
  const top = foot - height;
  const body = new Path2D();
  body.moveTo(x - half, foot);
  body.bezierCurveTo(x - 0.92 * half, foot - 0.6 * height, x - 0.6 * half, top, x, top);
  body.bezierCurveTo(x + 0.6 * half, top, x + 0.92 * half, foot - 0.6 * height, x + half, foot);
  body.bezierCurveTo(
    x + 0.6 * half,
    foot + 0.38 * half,
    x - 0.6 * half,
    foot + 0.38 * half,
    x - half,
    foot,
  );
  paintBand(context, body, '#4a4e28', 0.024);
  fillPath(context, body, '#9a7048');
  context.save();
  context.clip(body);
  paintOval(context, '#c4965a', x - 0.4 * half, foot, 0.9 * half, 0.5 * half);

  // The turf hangs over the earth in scallops.
  const turf = new Path2D();
  const step = (2 * half) / SCALLOPS;
  const hem = (i: number) => foot - 0.3 * height + 0.26 * half * Math.sin((Math.PI * i) / SCALLOPS);
  turf.moveTo(x - half, hem(0));
  for (let i = 1; i <= SCALLOPS; i++) {
    const right = x - half + i * step;
    turf.quadraticCurveTo(right - step / 2, hem(i - 0.5) + luck.between(0.05, 0.11), right, hem(i));
    paintBand(context, line(right, hem(i), right + 0.01, hem(i) + 0.11), '#7a543888', 0.01);
  }
  turf.lineTo(x + half, top - 0.1);
  turf.lineTo(x - half, top - 0.1);
  paintBand(context, turf, '#5a6430', 0.018);
  fillPath(context, turf, '#7c9e40');
  context.clip(turf);
  paintOval(context, '#aac854', x - 0.26 * half, top + 0.32 * height, 0.92 * half, 0.56 * height);
  paintOval(context, '#cfe074', x - 0.22 * half, top + 0.18 * height, 0.5 * half, 0.2 * height);
  context.restore();
}
