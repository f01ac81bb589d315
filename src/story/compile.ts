import type { Problems } from '../core/index.ts';
import { showColons } from './conventions.ts';
import type { Ink, InkStory } from './ink.ts';
import { stopsPlay } from './loose-ends.ts';
import { parse, type Remark, remarkOf } from './parse.ts';
import type { Source } from './source.ts';
import { findAll, lineOf, type Tree } from './tree.ts';

/** Where a message points at a second line, such as an earlier declaration's. */
const OTHER_LINE = /(?<=\b(?:on|at) |\()line (\d+)/g;

/** Compiles the source, and reports all that Ink says. There may be a tree despite errors. */
export function compile(
  ink: Ink,
  source: Source,
  problems: Problems,
): { tree?: Tree; compiled?: InkStory } {
  const { tree, remarks } = parse(ink, source.lines);
  const isParsed = tree && !remarks.some((remark) => remark.isError);
  // Compiling takes the arguments of built-in functions out of the tree.
  if (tree) remarks.push(...unsupported(tree));
  const compiled = isParsed ? generate(tree, remarks) : undefined;
  const isFatal = tree && stopsPlay(tree);
  for (const remark of remarks) {
    const place = source.placeOf(remark.line);
    const message = showColons(remark.message).replace(OTHER_LINE, (_, other) => {
      const { file, line } = source.placeOf(Number(other));
      return `line ${line} of ${file}`;
    });
    if (remark.isError || isFatal?.(remark)) problems.error(place, message);
    else problems.warn(place, message);
  }
  return { tree, compiled };
}

function generate(tree: Tree, remarks: Remark[]): InkStory | undefined {
  let reason = 'it gives no reason';
  try {
    const compiled = tree.ExportRuntime((message, type) => remarks.push(remarkOf(message, type)));
    if (compiled) return compiled;
  } catch (error) {
    reason = String(error);
  }
  // The compiler often stumbles over a fault that it has just reported.
  if (!remarks.some((remark) => remark.isError)) {
    remarks.push({ line: undefined, message: `Ink cannot compile this: ${reason}`, isError: true });
  }
  return undefined;
}

function unsupported(tree: Tree): Remark[] {
  const powers = findAll(tree, 'FunctionCall').filter((call) => call.name === 'POW');
  // The compiler crashes on these, and names no line.
  const endings = findAll(tree, 'Divert').filter(
    ({ isEnd, isDone, parent }) => (isEnd || isDone) && parent?.typeName === 'DivertTarget',
  );
  const refusals = [
    [endings, 'END and DONE cannot be values; use a knot that goes there'],
    [powers, 'POW gives different results in different browsers; multiply instead'],
    [findAll(tree, 'EXTERNAL'), 'a story cannot call EXTERNAL functions; use a direction (>>>)'],
  ] as const;
  return refusals.flatMap(([nodes, message]) =>
    nodes.map((node) => ({ line: lineOf(node), message, isError: true })),
  );
}
