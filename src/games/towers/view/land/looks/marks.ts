import {
  blotch,
  fillPath,
  type GroundMark,
  type Luck,
  paintBand,
  paintOval,
} from 'gridwright/land';

/** A few round specks within 0.4 tiles. */
export function specks(colours: readonly string[], size: number, halo?: string): GroundMark {
  return (context, luck, middleX, middleY) => {
    for (let left = luck.between(2, 5); left > 0; left--) {
      const [x, y] = [luck.around(middleX, 0.4), luck.around(middleY, 0.35)];
      const radius = size * luck.between(0.6, 1.1);
      if (halo) paintOval(context, halo, x, y, radius * 3, radius * 2.4);
      paintOval(context, luck.pick(colours), x, y, radius, radius * 0.8);
    }
  };
}

/** A forked crack, drawn once in each of the strokes, widest first. */
export function crack(
  reach: number,
  strokes: readonly [colour: string, reach: number][],
): GroundMark {
  return (context, luck, x, y) => {
    const path = new Path2D();
    const first = luck.between(0, 2 * Math.PI);
    for (const arm of [0, 1, 2]) {
      jag(path, luck, x, y, luck.around(first + 2.1 * arm, 0.5), reach * luck.between(0.45, 1));
    }
    for (const [colour, width] of strokes) paintBand(context, path, colour, width);
  };
}

function jag(path: Path2D, luck: Luck, x: number, y: number, angle: number, length: number): void {
  path.moveTo(x, y);
  for (const part of [0.35, 0.7, 1]) {
    const heading = luck.around(angle, 0.2 / part);
    path.lineTo(x + Math.cos(heading) * length * part, y + Math.sin(heading) * length * part * 0.7);
  }
}

/** A flat lump that shows its thickness below. */
export function slab(top: string, side: string, radius: number): GroundMark {
  return (context, luck, x, y) => {
    const lump = blotch(luck, x, y, radius * luck.between(0.65, 1));
    context.save();
    context.translate(0.015, 0.04);
    paintBand(context, lump, side, 0.015);
    fillPath(context, lump, side);
    context.restore();
    fillPath(context, lump, top);
  };
}

/** One of the marks, by luck. */
export function oneOf(...marks: readonly GroundMark[]): GroundMark {
  return (context, luck, x, y) => luck.pick(marks)(context, luck, x, y);
}

/** The crest of a little dune, `size` to either side. */
export function ridge(
  context: CanvasRenderingContext2D,
  colour: string,
  x: number,
  y: number,
  size: number,
): void {
  const crest = new Path2D();
  crest.moveTo(x - size, y);
  crest.quadraticCurveTo(x - 0.1 * size, y - 0.75 * size, x + size, y + 0.1 * size);
  crest.quadraticCurveTo(x, y - 0.25 * size, x - size, y);
  fillPath(context, crest, colour);
}

/** A short trail of prints, left and right by turns. */
export function prints(colour: string, size: number, odds = 1): GroundMark {
  return (context, luck, x, y) => {
    if (!luck.chance(odds)) return;
    const angle = luck.between(0, Math.PI);
    const [aheadX, aheadY] = [Math.cos(angle), Math.sin(angle)];
    for (let step = -2; step <= 2; step++) {
      const [ahead, aside] = [0.17 * step, step % 2 ? 0.055 : -0.055];
      const [printX, printY] = [
        x + aheadX * ahead - aheadY * aside,
        y + aheadY * ahead + aheadX * aside,
      ];
      context.fillStyle = colour;
      context.beginPath();
      context.ellipse(printX, printY, size, size * 0.62, angle, 0, 2 * Math.PI);
      context.fill();
    }
  };
}
