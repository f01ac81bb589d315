import { utf8 } from '../files.fixture.ts';
import { readSheet } from './read-sheet.ts';

export const frameAtX = (x, more = {}) => ({ frame: { x, y: 0, w: 8, h: 6 }, ...more });

export const sheetOf = (json, path = 'art/s.json') =>
  readSheet({ path, bytes: utf8(typeof json === 'string' ? json : JSON.stringify(json)) });

/** A strip of frames, of 100 ms each. */
export const stripOf = (length, meta, path) =>
  sheetOf({ frames: Array.from({ length }, (_, index) => frameAtX(8 * index)), meta }, path);
