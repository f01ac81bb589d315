import { steppers } from './generate.ts';
import { BLACK, CROWNING_ROW, cellOf, countOf, lowestOf, WHITE } from './squares.ts';

export const MAN = 100;
const KING = 140;
/** With all 24 pieces on the board, and less as they go. */
const FULL_BOARD = 24;

const CENTRE = 0x00666600;
const EDGES = 0x18181818;
/** By player: the rows from which a man is soon crowned. */
const FAR_ROWS = [0x0fff0000, 0x0000fff0];
const FARTHEST_ROWS = [0x0ff00000, 0x00000ff0];
/** By player: two men on these squares shut the back row to a lone man. */
const BRIDGE = [0x00000005, 0xa0000000 | 0];

/** The king's moves from each square to each other. */
const DISTANCES = Uint8Array.from({ length: 32 * 32 }, (_, pair) => {
  const [from, to] = [cellOf((pair >> 5) + 1), cellOf((pair & 31) + 1)];
  return Math.max(Math.abs(from.x - to.x), Math.abs(from.y - to.y));
});

/** How far a player seems to be ahead, in hundredths of a man. */
export function estimate(player: number, own: number, foes: number, kings: number): number {
  const pieces = countOf(own | foes);
  const material =
    MAN * (countOf(own) - countOf(foes)) +
    (KING - MAN) * (countOf(own & kings) - countOf(foes & kings));
  // The same lead counts for more among fewer pieces, so the leader trades.
  const trading = (material * (FULL_BOARD - pieces)) >> 5;
  const placing =
    placingOf(player, own, foes, kings, pieces) - placingOf(player ^ 1, foes, own, kings, pieces);
  const hunt = material > 0 ? -distanceTo(foes, own & kings) : distanceTo(own, foes & kings);
  return material + trading + placing + (material === 0 ? 0 : hunt);
}

function placingOf(player: number, own: number, foes: number, kings: number, pieces: number) {
  const men = own & ~kings;
  const backRow = CROWNING_ROW[player ^ 1];
  let placing =
    4 * countOf(own & CENTRE) +
    2 * countOf(steppers(player, own, kings, ~(own | foes))) -
    4 * countOf(own & kings & (EDGES | CROWNING_ROW[BLACK] | CROWNING_ROW[WHITE]));
  // The back row matters while the other side has men to crown, and advancing once the board empties.
  if ((foes & ~kings) !== 0) {
    placing += (countOf(men & backRow) * pieces) >> 2;
    if ((men & BRIDGE[player]) === BRIDGE[player]) placing += 10;
  }
  const advance = countOf(men & FAR_ROWS[player]) + countOf(men & FARTHEST_ROWS[player]);
  return placing + ((advance * (FULL_BOARD + 4 - pieces)) >> 2);
}

/** The leader's kings should close in: the sum of each one's way to its nearest prey. */
function distanceTo(prey: number, hunters: number): number {
  let sum = 0;
  for (let rest = hunters; rest !== 0; rest &= rest - 1) {
    const hunter = lowestOf(rest) << 5;
    let nearest = 7;
    for (let others = prey; others !== 0; others &= others - 1) {
      nearest = Math.min(nearest, DISTANCES[hunter | lowestOf(others)]);
    }
    sum += 2 * Math.max(0, nearest - 2);
  }
  return sum;
}
