import { BadValue } from '../catalog/bad-value.ts';
import type { Field } from '../catalog/field.ts';

export const NUMBER = /[+-]?(?:\d+(?:[.,]\d+)?|[.,]\d+)(?: ?%)?/;

export function isNumber(text: string): boolean {
  return NUMBER.exec(text)?.[0] === text;
}

/** A field's value, if it is sound and has a number in it. In `map 2` and `keep 1`, none is one. */
export function readFigure({ parse }: Pick<Field<unknown>, 'parse'>, text: string): unknown {
  try {
    const value = parse(text, '');
    return hasNumber(value) ? value : undefined;
  } catch (error) {
    if (error instanceof BadValue) return undefined;
    throw error;
  }
}

function hasNumber(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return typeof value === 'number';
  return Object.values(value).some(hasNumber);
}
