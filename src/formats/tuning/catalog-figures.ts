import { Problems } from '../../core/index.ts';
import { blocksOf } from '../catalog/blocks.ts';
import type { CatalogSchema, Fields } from '../catalog/schema.ts';
import { type Statement, valueIn } from '../catalog/statements.ts';
import { foldName } from '../fold-name.ts';
import type { Figure, FigureLine } from './model.ts';
import { NUMBER, readFigure } from './read-figure.ts';

/** The 2 of `archer-2` is none. */
const LONE_NUMBER = new RegExp(`(?<=^|[\\s/])${NUMBER.source}(?=$|[\\s/;]|,\\D)`, 'g');

const LONGEST_LEAD = 40;

export function* catalogFigures(text: string, schema: CatalogSchema): Generator<FigureLine> {
  const starts = [
    0,
    ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1),
    text.length + 1,
  ];
  for (const block of blocksOf(text, '', schema, new Problems())) {
    const counts = new Map<string, number>();
    const numbered = (what: string) =>
      `${what} ${counts.set(what, (counts.get(what) ?? 0) + 1).get(what)}`;
    for (const statement of block.statements) {
      const keyword = foldName(statement.keyword);
      if (!Object.hasOwn(schema.properties, keyword)) continue;
      const field = schema.properties[keyword];

      const { line } = statement;
      const [start, end] = [starts[line - 1], starts[line] - 1];
      const label = 'most' in field ? numbered(keyword) : keyword;
      // A wave is known by what it says, as a new one above it changes its number.
      const name = 'most' in field ? numbered(`${keyword}: ${valueIn(statement)}`) : keyword;
      const found = figuresOf(text.slice(start, end), statement, field, label);
      if (found) yield { owner: `${schema.kind} ${block.name}`, name, line, start, end, ...found };
    }
  }
}

function figuresOf(written: string, statement: Statement, field: Fields[string], name: string) {
  const value = valueIn(statement);
  const numbers = [...value.matchAll(LONE_NUMBER)];
  if (numbers.length === 0 || readFigure(field, value) === undefined) return undefined;

  const figures = numbers.map(({ 0: text, index }): Figure => {
    const [before, after] = [value.slice(0, index), value.slice(index + text.length)];
    // From the word before the number to the next word.
    const lead = /(?:\S*\p{L}\S*)?\P{L}*$/u.exec(before.slice(-LONGEST_LEAD))?.[0] ?? '';
    const trail = /^[\d\s.,/%]*/.exec(after)?.[0].trimEnd();
    return {
      text,
      label: text === value ? [name] : [`${name}: ${lead}`, trail],
      read: (other) => readFigure(field, before + other + after),
    };
  });
  const at = written.indexOf(value, written.trimEnd().length - statement.rest.length);
  function write(texts: readonly string[]): string {
    let next = 0;
    const changed = value.replace(LONE_NUMBER, () => texts[next++]);
    return written.slice(0, at) + changed + written.slice(at + value.length);
  }
  return { figures, write };
}
