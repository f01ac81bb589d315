import { hasLine, type State } from './state.ts';

/** Reads nine characters of `X`, `O` and `.`, by rows, which spaces or slashes may set apart. */
export function readMarks(text: string): State {
  const cells = [...text.replace(/[\s/]/g, '').toUpperCase()];
  const stray = cells.findIndex((cell) => !'XO.'.includes(cell));
  if (stray >= 0) throw new Error(`cell ${stray} is "${cells[stray]}"; use X, O or .`);
  if (cells.length !== 9) throw new Error(`it should have 9 cells, and has ${cells.length}`);

  const [xs, os] = ['X', 'O'].map((mark) => cells.flatMap((each, at) => (each === mark ? at : [])));
  const toMove = xs.length - os.length;
  if (toMove !== 0 && toMove !== 1) {
    throw new Error(`it has ${xs.length} X and ${os.length} O, but they take turns and X begins`);
  }
  const bitsOf = (taken: number[]) => taken.reduce((bits, cell) => bits | (1 << cell), 0);
  const marks: State['marks'] = [bitsOf(xs), bitsOf(os)];
  if (hasLine(marks[toMove])) {
    throw new Error(`${'XO'[1 - toMove]} has moved after ${'XO'[toMove]} made three in a row`);
  }
  return { marks, toMove };
}
