import type { Paper } from '../rules/paper.ts';

/** Whether a free line completes a box. */
export function takesBox({ freeSides, lattice }: Paper, line: number): boolean {
  return (
    freeSides[lattice.boxesOf[2 * line]] === 1 || freeSides[lattice.boxesOf[2 * line + 1]] === 1
  );
}

/** How many boxes can be taken in one go. */
export function haulOf(paper: Paper): number {
  if (paper.takeable === 0) return 0;
  const line = paper.freeSideOf(paper.freeSides.indexOf(1));
  const haul = paper.draw(line) + haulOf(paper);
  paper.erase(line);
  return haul;
}

/** How many boxes can be taken in one go after a line. */
export function giveawayOf(paper: Paper, line: number): number {
  paper.draw(line);
  const haul = haulOf(paper);
  paper.erase(line);
  return haul;
}

/** Whether a player who takes all that can be taken after a line must then give something away. */
export function forcesOpening(paper: Paper, line: number): boolean {
  paper.draw(line);
  const isForced =
    paper.takeable > 0
      ? forcesOpening(paper, paper.freeSideOf(paper.freeSides.indexOf(1)))
      : paper.isDrawn.every((isDrawn, other) => isDrawn || !paper.isSafe(other));
  paper.erase(line);
  return isForced;
}
