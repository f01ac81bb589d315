import { widen } from 'gridwright/math';
import { type Atlas, type Picture, TILES_PER_SVG_UNIT } from 'gridwright/stage';

/** The pictures that code paints, because they are shapes or come in series. */
export interface Paintings {
  /** From nearly empty to full. */
  readonly healthBars: readonly Picture[];
  /** Digits and signs, for numbers that float. */
  readonly glyphs: ReadonlyMap<string, Picture>;
  /** These two have a radius of one tile. */
  readonly disc: Picture;
  readonly ring: Picture;
  readonly dash: Picture;
  /** A quarter of a tile long. */
  readonly beam: Picture;
  /** Nearly fills a tile. */
  readonly tile: Picture;
  /** A dial, from nearly empty to full. */
  readonly dials: readonly Picture[];
}

const HEALTH_STEPS = 20;
const DIAL_STEPS = 16;
const CIRCLE = { x: -80, y: -80, width: 160, height: 160 };

export function paintAll(atlas: Atlas, isSquare: boolean): Paintings {
  const scale = TILES_PER_SVG_UNIT;
  const bar = isSquare ? slab : pill;
  return {
    healthBars: Array.from({ length: HEALTH_STEPS }, (_, step) =>
      atlas.addPainting({ x: -32, y: -8, width: 64, height: 16 }, scale, (context) =>
        paintHealth(context, (step + 1) / HEALTH_STEPS, bar),
      ),
    ),
    glyphs: new Map(
      [...'0123456789+-'].map((glyph) => [glyph, atlas.addLettering(glyph, 44 * scale)]),
    ),
    disc: atlas.addPainting(CIRCLE, scale, (context) => {
      context.fillStyle = '#fff';
      context.arc(0, 0, 80, 0, 2 * Math.PI);
      context.fill();
    }),
    ring: atlas.addPainting(widen(CIRCLE, 1), scale, paintRing),
    beam: atlas.addPainting({ x: -10, y: -7, width: 20, height: 14 }, scale, (context) => {
      context.fillStyle = '#fff';
      context.fillRect(-10, -6, 20, 12);
    }),
    tile: atlas.addPainting({ x: -40, y: -40, width: 80, height: 80 }, scale, (context) => {
      context.fillStyle = '#fff';
      context.roundRect(-37, -37, 74, 74, isSquare ? 0 : 9);
      context.fill();
    }),
    dials: Array.from({ length: DIAL_STEPS }, (_, step) =>
      atlas.addPainting({ x: -16, y: -16, width: 32, height: 32 }, scale, (context) =>
        paintDial(context, (step + 1) / DIAL_STEPS),
      ),
    ),
    dash: atlas.addPainting({ x: -14, y: -6, width: 28, height: 12 }, scale, (context) => {
      bar(context, '#1d453066', -13, 26, 11);
      bar(context, '#fff', -11, 22, 6.5);
    }),
  };
}

function paintHealth(context: CanvasRenderingContext2D, fraction: number, bar: typeof pill): void {
  const colour = fraction > 0.6 ? '#8fdc4a' : fraction > 0.3 ? '#ffc83d' : '#f2573f';
  bar(context, '#2e1719', -30, 60, 14);
  bar(context, '#6a2a33', -27, 54, 8);
  bar(context, colour, -27, 6 + 48 * fraction, 8);
}

function paintDial(context: CanvasRenderingContext2D, fraction: number): void {
  for (const [colour, radius, share] of [
    ['#1c1430', 15, 1],
    ['#4b4166', 11.5, 1],
    ['#fff', 11.5, fraction],
  ] as const) {
    context.fillStyle = colour;
    context.beginPath();
    context.moveTo(0, 0);
    context.arc(0, 0, radius, -Math.PI / 2, Math.PI * (2 * share - 0.5));
    context.fill();
  }
}

function paintRing(context: CanvasRenderingContext2D): void {
  const glow = context.createRadialGradient(0, 0, 40, 0, 0, 80);
  glow.addColorStop(0, '#ffffff10');
  glow.addColorStop(0.9, '#ffffff70');
  glow.addColorStop(0.96, '#fff');
  context.fillStyle = glow;
  context.arc(0, 0, 80, 0, 2 * Math.PI);
  context.fill();
}

/** A bar with round ends, centred on y = 0. */
function pill(
  context: CanvasRenderingContext2D,
  colour: string,
  x: number,
  width: number,
  height: number,
): void {
  context.fillStyle = colour;
  context.beginPath();
  context.roundRect(x, -height / 2, width, height, height / 2);
  context.fill();
}

const slab: typeof pill = (context, colour, x, width, height) => {
  context.fillStyle = colour;
  context.fillRect(x, -height / 2, width, height);
};
