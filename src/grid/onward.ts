import { HEADING_X, HEADING_Y, isStraight, NO_HEADING } from './headings.ts';

/** The set that holds only the heading with this step. */
function only(x: number, y: number): number {
  return 1 << HEADING_X.findIndex((stepX, heading) => stepX === x && HEADING_Y[heading] === y);
}

function worthTrying(arrival: number, exits: number): number {
  if (arrival === NO_HEADING) return exits;
  const x = HEADING_X[arrival];
  const y = HEADING_Y[arrival];
  if (!isStraight(arrival)) return exits & (only(x, y) | only(x, 0) | only(0, y));

  let onward = only(x, y);
  for (const side of [-1, 1]) {
    const sideX = y * side;
    const sideY = x * side;
    const hasPassedCorner = (exits & only(sideX - x, sideY - y)) === 0;
    if (hasPassedCorner) onward |= only(sideX, sideY) | only(sideX + x, sideY + y);
  }
  return exits & onward;
}

const ONWARD = Uint8Array.from({ length: (NO_HEADING + 1) << 8 }, (_, key) =>
  worthTrying(key >> 8, key & 0xff),
);

/**
 * Which of a cell's exits a search need try, having entered it by the heading `arrival`.
 *
 * Open ground has many equally short ways. It is enough to follow those that take their diagonal
 * steps first, and these leave a straight line only just past the corner of a wall. Any exit left
 * out leads to a cell that is reached sooner, or as soon by a way that ends with a straight step.
 */
export function onwardHeadings(arrival: number, exits: number): number {
  return ONWARD[(arrival << 8) | exits];
}
