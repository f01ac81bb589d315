import { seedRandom, shuffle } from 'gridwright/math';
import { legalMoves } from 'gridwright/search';
import { promisingMoves } from '../../search/searchable.ts';
import { dots } from './game.ts';

/** A state with only so many lines free. For an odd seed they leave chains and loops, as careful play does. */
export function withFreeLines(size, seed, count) {
  const state = dots.board.start(size);
  const random = seedRandom(seed);
  for (;;) {
    const position = dots.board.open(state);
    const lines = shuffle(random, legalMoves(position));
    if (lines.length <= count) return state;
    const { paper } = position;
    const taking = paper.takeable > 0 ? paper.freeSideOf(paper.freeSides.indexOf(1)) : undefined;
    const careful = taking ?? lines.find((line) => paper.isSafe(line));
    dots.board.apply(state, (seed & 1 ? careful : undefined) ?? lines[0]);
  }
}

/**
 * Solves every position that can follow, with every legal move, and counts those in which no
 * promising move is a best one.
 */
export function everyValueOf(position) {
  const free = legalMoves(position);
  const values = new Int8Array(1 << free.length).fill(127);
  let misled = 0;
  function solve(drawn) {
    if (values[drawn] !== 127) return values[drawn];
    const worths = new Map();
    free.forEach((line, bit) => {
      if (drawn & (1 << bit)) return;
      const boxes = position.play(line);
      const rest = solve(drawn | (1 << bit));
      position.undo(line);
      worths.set(line, boxes > 0 ? boxes + rest : 0 - rest);
    });
    values[drawn] = worths.size > 0 ? Math.max(...worths.values()) : 0;
    const isMet = promisingMoves(position).some((line) => worths.get(line) === values[drawn]);
    if (worths.size > 0 && !isMet) misled++;
    return values[drawn];
  }
  return { value: solve(0), misled };
}
