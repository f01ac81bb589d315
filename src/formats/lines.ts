export interface Line {
  /** Without the spaces at either end. */
  readonly text: string;
  readonly line: number;
}

/** The lines that are not blank, one at a time, so that a reader can stop at a limit. */
export function* filledLines(text: string): Generator<Line> {
  for (let start = 0, line = 1; start < text.length; line++) {
    const found = text.indexOf('\n', start);
    const end = found < 0 ? text.length : found;
    const trimmed = text.slice(start, end).trim();
    if (trimmed !== '') yield { text: trimmed, line };
    start = end + 1;
  }
}

/** Turns offsets into line numbers in one pass over the text, so ask in rising order. */
export function lineCounter(text: string): (offset: number) => number {
  let line = 1;
  let lineEnd = text.indexOf('\n');
  return (offset) => {
    for (; lineEnd >= 0 && lineEnd < offset; line++) lineEnd = text.indexOf('\n', lineEnd + 1);
    return line;
  };
}
