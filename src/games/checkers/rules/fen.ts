import { quote } from 'gridwright/formats';
import { BLACK, CROWNING_ROW, countOf, numbersOf, WHITE } from './squares.ts';
import type { State } from './state.ts';

export const START = 'B:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,11,12';

const LETTERS = ['B', 'W'];
const NAMES = ['Black', 'White'];
const MOST_PIECES = 12;

/** Reads a position in PDN's FEN, such as `W:W18,K24:B1-12`. Throws, saying which part is wrong. */
export function readFen(text: string): State {
  const bare = text
    .toUpperCase()
    .replace(/(\d)\s+(?=K?\d)/g, '$1,')
    .replace(/\s/g, '');
  const [turn, ...lists] = bare.replace(/^\[?(FEN)?"?|\.?"?\]?$/g, '').split(':');
  const toMove = LETTERS.indexOf(turn);
  if (toMove < 0) {
    throw new Error(`it should begin with "B:" or "W:", for who is to move, not ${quote(turn)}`);
  }

  const sides: (number | undefined)[] = [undefined, undefined];
  let kings = 0;
  let taken = 0;
  for (const list of lists) {
    const player = LETTERS.indexOf(list[0]);
    if (player < 0) throw new Error(`the list ${quote(list)} should begin with B or W`);
    if (sides[player] !== undefined) throw new Error(`${NAMES[player]}'s pieces are listed twice`);
    let side = 0;
    for (const item of list.length > 1 ? list.slice(1).replace(/,$/, '').split(',') : []) {
      const squares = readSquares(item, NAMES[player]);
      if (squares & taken) throw new Error(`square ${numbersOf(squares & taken)[0]} is used twice`);
      taken |= squares;
      side |= squares;
      if (item[0] === 'K') kings |= squares;
    }
    checkSide(player, side, kings);
    sides[player] = side;
  }

  const [black, white] = sides;
  if (black === undefined || white === undefined) {
    const player = sides.indexOf(undefined);
    throw new Error(
      `${NAMES[player]}'s pieces are missing; add ":${LETTERS[player]}" and their squares`,
    );
  }
  if (sides[1 - toMove] === 0) {
    throw new Error(`${NAMES[1 - toMove]} has no pieces, and so cannot have moved last`);
  }
  return { layout: { black, white, kings }, toMove, quiet: [], taken: [0, 0] };
}

function readSquares(item: string, whose: string): number {
  const [, first, last = first] = /^K?(\d{1,2})(?:-(\d{1,2}))?$/.exec(item) ?? [];
  if (!(Number(first) >= 1 && Number(first) <= Number(last) && Number(last) <= 32)) {
    throw new Error(
      `${quote(item)} in ${whose}'s list is not a square; use 1 to 32, with K before a king`,
    );
  }
  let squares = 0;
  for (let number = Number(first); number <= Number(last); number++) squares |= 1 << (number - 1);
  return squares;
}

function checkSide(player: number, side: number, kings: number): void {
  if (countOf(side) > MOST_PIECES) {
    throw new Error(`${NAMES[player]} has ${countOf(side)} pieces, and may have ${MOST_PIECES}`);
  }
  const [uncrowned] = numbersOf(side & ~kings & CROWNING_ROW[player]);
  if (uncrowned !== undefined) {
    throw new Error(`${NAMES[player]}'s man on ${uncrowned} would be a king; write K${uncrowned}`);
  }
}

export function writeFen({ layout: { black, white, kings }, toMove }: State): string {
  const list = (player: number, side: number) =>
    LETTERS[player] +
    numbersOf(side)
      .map((number) => (kings & (1 << (number - 1)) ? `K${number}` : number))
      .join(',');
  return [LETTERS[toMove], list(WHITE, white), list(BLACK, black)].join(':');
}
