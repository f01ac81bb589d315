import { quote } from 'gridwright/formats';
import { Lattice } from './lattice.ts';
import type { Size } from './size.ts';

/** Reads lines such as `H0,0 V1,1` as their numbers. Throws, saying which one is wrong. */
export function readLines(text: string, size: Size): number[] {
  const { columns, rows } = size;
  const names = Lattice.of(size).lines.map(({ name }) => name);
  const words = text.replace(/(?<=\d),\s(?=\d)/g, ',').split(/[\s;]+|,(?=\s|[HV]|$)/i);
  const lines: number[] = [];
  for (const word of words.filter(Boolean)) {
    const line = names.indexOf(word.toUpperCase().replace(/(?<=\D)0+(?=\d)/g, ''));
    if (!/^[HV]\d+,\d+$/i.test(word)) {
      throw new Error(`${quote(word)} is not a line; a line looks like H0,0 or V1,2`);
    }
    if (line < 0) {
      const [first, last] = /^h/i.test(word)
        ? ['H0,0', `H${columns - 1},${rows}`]
        : ['V0,0', `V${columns},${rows - 1}`];
      const board = `${columns}x${rows}`;
      throw new Error(`${quote(word)} is off a board of ${board}, which has ${first} to ${last}`);
    }
    if (lines.includes(line)) throw new Error(`${quote(word)} is drawn twice`);
    lines.push(line);
  }
  return lines;
}
