import { checked, type Level } from 'gridwright/core';
import { quote } from 'gridwright/formats';
import * as z from 'zod/mini';

/** In boxes. */
export interface Size {
  readonly columns: number;
  readonly rows: number;
}

export const SMALLEST = 2;
export const LARGEST = 10;
const USUAL = '3x3';

/** A single row is no game to offer, but can be analysed. */
const side = z.int().check(z.gte(1), z.lte(LARGEST));
const sizeSchema = z.strictObject({ columns: side, rows: side });

export function parseSizeData(input: unknown): Size {
  return checked(sizeSchema, input);
}

/** Reads a size such as `5x4`, columns first. Throws, saying which part is wrong. */
export function readSize(text: string): Size {
  const [, ...sides] = /^\s*(\d+)\s*[x×]\s*(\d+)\s*$/i.exec(text) ?? [];
  if (sides.length === 0) {
    throw new Error(`${quote(text)} is not a size; give columns and rows of boxes, such as 5x4`);
  }
  const [columns, rows] = sides.map((digits, at) => {
    if (Number(digits) >= 1 && Number(digits) <= LARGEST) return Number(digits);
    throw new Error(`a board has 1 to ${LARGEST} ${['columns', 'rows'][at]}, not ${quote(digits)}`);
  });
  return { columns, rows };
}

const SIDES = Array.from({ length: LARGEST - SMALLEST + 1 }, (_, at) => SMALLEST + at);

export const LEVELS: readonly Level<Size>[] = SIDES.flatMap((columns) =>
  SIDES.map((rows) => ({ id: `${columns}x${rows}`, data: { columns, rows } })),
).sort((a, b) => Number(b.id === USUAL) - Number(a.id === USUAL));
