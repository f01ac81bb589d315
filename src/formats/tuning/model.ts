/** One number that a pack's file writes out. */
export interface Figure {
  /** What stands before and after it, as far as that says what it is: `wave 2: orc `, ` 1.5`. */
  readonly label: readonly [before: string, after?: string];
  /** As it is written: `40`, `0,75`, `10%`. */
  readonly text: string;
  /** What its property makes of another text in its place, or nothing if it would be refused. */
  read(text: string): unknown;
}

/** A line of a catalog or a row of a table, with numbers in it. */
export interface FigureLine {
  /** The block or row that it belongs to: `tower archer`. */
  readonly owner: string;
  /** Tells it from its owner's other lines, wherever an edit moves it. */
  readonly name: string;
  readonly line: number;
  /** Its offsets in the decoded text, without the line's end. */
  readonly start: number;
  readonly end: number;
  readonly figures: readonly Figure[];
  /** The line with these texts in place of its figures'. */
  write(texts: readonly string[]): string;
}
