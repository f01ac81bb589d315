import { Atlas, type Picture } from 'gridwright/stage';
import type { World } from './rules.ts';

/** A piece is drawn this wide, without its knobs. */
export const PIECE = 100;
const BOX = { x: -80, y: -80, width: 160, height: 160 };
/** An edge with a knob, as Bézier curves. Each point is so far along it, and so far out. */
const KNOB = [
  [
    [-30, -2],
    [-4, -7],
    [-8, 4],
  ],
  [
    [-22, 29],
    [22, 29],
    [8, 4],
  ],
  [
    [4, -7],
    [30, -2],
    [50, 0],
  ],
];

function outlineOf(edges: readonly number[]): Path2D {
  const path = new Path2D('M-50 -50');
  for (const [side, edge] of edges.entries()) {
    const turn = new DOMMatrix().rotate(90 * side);
    for (const curve of KNOB) {
      const [a, b, c] = curve.map(([x, out]) => turn.transformPoint({ x, y: -50 - edge * out }));
      path.bezierCurveTo(a.x, a.y, b.x, b.y, c.x, c.y);
    }
  }
  path.closePath();
  return path;
}

/** Cuts a square picture into a world's pieces, which last until the signal aborts. */
export function cut(
  image: HTMLCanvasElement,
  { side, edges }: World,
  signal: AbortSignal,
): Picture[] {
  const atlas = new Atlas(image.width / side / PIECE, signal);
  return edges.map((own, piece) =>
    atlas.addPainting(BOX, 1, (context) => {
      const outline = outlineOf(own);
      const [x, y] = [piece % side, Math.floor(piece / side)].map((at) => -(at + 0.5) * PIECE);
      const trace = (strokeStyle: string, lineWidth: number, shift: number) => {
        context.save();
        Object.assign(context, { strokeStyle, lineWidth }).translate(shift, shift);
        context.stroke(outline);
        context.restore();
      };
      context.clip(outline);
      context.drawImage(image, x, y, side * PIECE, side * PIECE);
      // A bevel, lit from the upper left.
      trace('#ffffff70', 1.6, 1.1);
      trace('#2b1d4040', 1.6, -1.1);
      trace('#2b1d26a0', 1, 0);
    }),
  );
}
