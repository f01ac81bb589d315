import { type Atlas, type Easel, type Picture, TILES_PER_SVG_UNIT } from 'gridwright/stage';
import { TILE_MARKS } from '../pack/casting.ts';
import { SIDES } from '../rules/level.ts';
import { type Ramp, TEAMS } from './teams.ts';

type Context = CanvasRenderingContext2D;

export type Paintings = ReturnType<typeof paintAll>;

const TILE = { x: -40, y: -40, width: 80, height: 80 };
const AROUND_TILE = { x: -52, y: -52, width: 104, height: 104 };
export const HEALTH_STEPS = 16;

/** The pictures that code paints, because they are shapes or come in series. All are centred. */
export function paintAll(atlas: Atlas, isSquare: boolean) {
  const ends = isSquare
    ? { lineCap: 'square', lineJoin: 'miter' }
    : { lineCap: 'round', lineJoin: 'round' };
  const paint = (box: typeof TILE, how: (context: Context) => void): Picture =>
    atlas.addPainting(box, TILES_PER_SVG_UNIT, (context) => {
      Object.assign(context, ends);
      how(context);
    });
  const square = (fill: string, rim: string, sign?: (context: Context) => void) =>
    paint(TILE, (context) => {
      shape(context, fill, rim, 3, () =>
        context.roundRect(-35.5, -35.5, 71, 71, isSquare ? 0 : 10),
      );
      sign?.(context);
    });
  // The arrow is drawn twice, dark and wide and then light, so that its pieces share one outline.
  const arrow = (colour: string, width: number) => ({
    shaft: paint(AROUND_TILE, (context) => line(context, colour, 15 + width, [0, 0, 40, 0])),
    head: paint(AROUND_TILE, (context) => {
      line(context, colour, 15 + width, [-40, 0, -14, 0]);
      shape(context, colour, colour, 4 + width, () => polygon(context, [-14, -19, 12, 0, -14, 19]));
    }),
  });

  return {
    move: square('#2a6fff94', '#bfe0ff'),
    strike: square('#f01e2c92', '#ffc4b8', (context) => {
      for (const turn of [-1, 1]) line(context, '#fff0e8a0', 4, [-9, -9 * turn, 9, 9 * turn]);
    }),
    heal: square('#1fdc78b0', '#dcffe0e6', (context) => {
      for (const dx of [0, 11]) line(context, '#f2fff0c0', 5, [-dx, dx - 11, dx, 11 - dx]);
    }),
    goal: square('#ffc83d66', '#fff2a8'),
    danger: paint(TILE, (context) => {
      context.fillStyle = '#a824e060';
      context.fillRect(-40, -40, 80, 80);
      for (let x = -120; x <= 40; x += 20) line(context, '#ff9aee58', 4, [x, 40, x + 80, -40]);
    }),
    dangerEdge: paint(AROUND_TILE, (context) => {
      line(context, '#5a0f46', 7, [39, -39, 39, 39]);
      line(context, '#ff8ad8', 3, [39, -39, 39, 39]);
    }),
    cursor: paint(AROUND_TILE, (context) => {
      for (const [colour, width] of [
        ['#43231a', 11],
        ['#fff6dc', 5.5],
      ] as const) {
        for (let corner = 0; corner < 4; corner++) {
          context.rotate(Math.PI / 2);
          line(context, colour, width, [19, -38, 38, -38, 38, -19]);
        }
      }
    }),
    arrow: [arrow('#6b3a12', 7), arrow('#ffe27a', 0)],
    teams: TEAMS.map(({ ramp, corners }) => ({
      base: paint(AROUND_TILE, (context) => paintBase(context, ramp, corners)),
      badge: paint(TILE, (context) => paintBadge(context, ramp, corners)),
      bars: Array.from({ length: HEALTH_STEPS + 1 }, (_, step) =>
        paint({ x: -28, y: -8, width: 56, height: 16 }, (context) => {
          line(context, '#2e1719', 12, [-19, 0, 19, 0]);
          line(context, '#6a4a4a', 6, [-19, 0, 19, 0]);
          if (step > 0) line(context, ramp[0], 6, [-19, 0, -19 + (38 * step) / HEALTH_STEPS, 0]);
        }),
      ),
    })),
  };
}

/** The same, with the pack's `tile-NAME` and `base-SIDE` where it has them. */
export async function withOwnPictures(painted: Paintings, easel: Easel): Promise<Paintings> {
  const own = (stem: string) => (easel.gallery.has(stem) ? easel.still(stem) : undefined);
  const paintings = { ...painted, teams: painted.teams.map((team) => ({ ...team })) };
  for (const mark of TILE_MARKS) paintings[mark] = (await own(`tile-${mark}`)) ?? painted[mark];
  for (const [side, team] of paintings.teams.entries()) {
    team.base = (await own(`base-${SIDES[side]}`)) ?? team.base;
  }
  return paintings;
}

function paintBase(context: Context, [light, base, , dark]: Ramp, corners: number): void {
  const trace = (scale: number) => () => outline(context, corners, 33 * scale, 13 * scale);
  shape(context, `${base}b0`, dark, 7, trace(corners === 4 ? 1.2 : 1));
  shape(context, '#1d2a3a30', light, 3, trace(corners === 4 ? 1.2 : 1));
}

function paintBadge(context: Context, [, base, , dark]: Ramp, corners: number): void {
  const radius = corners === 4 ? 18 : 14.5;
  shape(context, base, dark, 3.5, () => outline(context, corners, radius, radius));
}

/** An ellipse, or a regular polygon stretched like one. */
function outline(context: Context, corners: number, across: number, down: number): void {
  if (corners === 0) context.ellipse(0, 0, across, down, 0, 0, 2 * Math.PI);
  const angles = Array.from({ length: corners }, (_, corner) => (2 * Math.PI * corner) / corners);
  polygon(
    context,
    angles.flatMap((angle) => [across * Math.cos(angle), down * Math.sin(angle)]),
  );
}

function shape(
  context: Context,
  fill: string,
  rim: string,
  width: number,
  trace: () => void,
): void {
  context.beginPath();
  trace();
  context.closePath();
  Object.assign(context, { fillStyle: fill, strokeStyle: rim, lineWidth: width });
  context.fill();
  context.stroke();
}

function line(context: Context, colour: string, width: number, points: readonly number[]): void {
  context.beginPath();
  polygon(context, points);
  Object.assign(context, { strokeStyle: colour, lineWidth: width });
  context.stroke();
}

function polygon(context: Context, points: readonly number[]): void {
  for (let at = 0; at < points.length; at += 2) context.lineTo(points[at], points[at + 1]);
}
