import { filledLines } from '../lines.ts';

/** One line of a catalog: a keyword, and the rest with any comment still on it. */
export interface Statement {
  readonly keyword: string;
  readonly rest: string;
  readonly line: number;
  /** Whether the line before was blank or a comment, as is usual before a block. */
  readonly standsApart: boolean;
}

const KEYWORD = /^(.[^\s:=#]*)\s*[:=]?/s;
const QUOTED = /^\s*(?:"([^"]*)"|“([^”]*)”)\s*(?:#|$)/;

/** Splits a catalog into statements, of which `range 3`, `range: 3` and `range = 3` are one. */
export function* statementsOf(text: string): Generator<Statement> {
  let previousLine = -1;
  for (const { text: statement, line } of filledLines(text)) {
    const match = statement.startsWith('#') ? null : KEYWORD.exec(statement);
    if (!match) continue;
    const rest = statement.slice(match[0].length);
    yield { keyword: match[1], rest, line, standsApart: line > previousLine + 1 };
    previousLine = line;
  }
}

/**
 * A statement's value, without its comment or the quotes around it. In prose a comment's `#`
 * stands between spaces, so that `Gate #2` stays whole.
 */
export function valueIn({ rest }: Statement, isProse = false): string {
  const quoted = QUOTED.exec(rest);
  if (quoted) return quoted[1] ?? quoted[2];
  const comment = rest.search(isProse ? /(?:^|\s)#(?:\s|$)/ : /#/);
  return (comment < 0 ? rest : rest.slice(0, comment)).trim();
}
