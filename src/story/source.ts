import type { FilePlace, Problems } from '../core/index.ts';
import { decodeText, type Pack, type PackFile, quote } from '../formats/index.ts';
import { LIMIT, MIB } from '../formats/internal.ts';
import { hideEscapedColons } from './conventions.ts';
import type { Ink } from './ink.ts';

/** A story with all that it includes, as one text without comments. */
export interface Source {
  readonly lines: readonly string[];
  /** Where a line of the text came from. Both count from 1. */
  placeOf(line: number | undefined): FilePlace;
}

interface SourceLine {
  readonly text: string;
  readonly place: FilePlace;
}

/** Ink's compiler takes hundreds of bytes for each that it reads. */
const MOST_BYTES = 4 * MIB;
const INCLUDE = /^\s*INCLUDE(?:\s+(.*))?$/;
const KNOT = /^\s*==/;

/**
 * Joins the files as Ink does: what a file has above its first knot stands in place of the INCLUDE,
 * and its knots come last. inkjs's own way knows neither a file's folder nor the depth.
 */
export function gatherSource(ink: Ink, pack: Pack, root: PackFile, problems: Problems): Source {
  const knots: SourceLine[][] = [];
  const included = new Set([root.path]);
  let bytesLeft = MOST_BYTES;

  /** Gives the lines above the first knot. `open` has the files that led here, and this one. */
  function read({ path: file, bytes }: PackFile, open: readonly string[]): SourceLine[] {
    bytesLeft -= bytes.length;
    if (bytesLeft < 0) {
      problems.error({ file }, `the story is larger than the limit of ${MOST_BYTES / MIB} MiB`);
      return [];
    }
    const written = problems.attempt(() => decodeText(bytes, file)) ?? '';
    const bare = hideEscapedColons(new ink.InkParser(written).inputString);
    const [top, ownKnots]: SourceLine[][] = [[], []];
    knots.push(ownKnots);
    for (const [index, text] of bare.split('\n').entries()) {
      const place = { file, line: index + 1 };
      const lines = ownKnots.length > 0 || KNOT.test(text) ? ownKnots : top;
      const tidy = trimEnd(text);
      const match = INCLUDE.exec(tidy);
      if (!match) lines.push({ text: tidy, place });
      else for (const line of include(match[1] ?? '', place, open)) lines.push(line);
    }
    return top;
  }

  function include(name: string, place: FilePlace, open: readonly string[]): SourceLine[] {
    const file = problems.attempt(() => pack.resolve(place.file, name) ?? 'missing');
    if (file === 'missing') {
      problems.error(place, `the pack has no file ${quote(name)} to include`);
    } else if (file && included.has(file.path)) {
      const fault = open.includes(file.path) ? 'would include itself' : 'is included twice';
      problems.error(place, `${quote(file.path)} ${fault}; remove this line`);
    } else if (open.length > LIMIT.nesting) {
      problems.error(place, `includes are nested deeper than the limit of ${LIMIT.nesting}`);
    } else if (file) {
      included.add(file.path);
      return read(file, [...open, file.path]);
    }
    return [];
  }

  const all = [read(root, [root.path]), ...knots].flat();
  return {
    lines: all.map(({ text }) => text),
    placeOf: (line = 0) => all[Math.min(line, all.length) - 1]?.place ?? { file: root.path },
  };
}

/** Ink keeps the spaces after a choice. A last backslash would escape the line's end. */
function trimEnd(line: string): string {
  const trimmed = line.trimEnd();
  return trimmed.endsWith('\\') ? `${trimmed} ` : trimmed;
}
