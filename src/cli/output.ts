import type { PlayResult, Problem } from '../core/index.ts';
import { formatProblem } from '../core/internal.ts';

export function printJson(value: unknown): void {
  console.log(JSON.stringify(value));
}

/** Prints text that may hold a file's own words, without letting them steer the terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, '\ufffd');
}

export function printProblems(
  problems: readonly Problem[],
  { json = false, isPrinted = false } = {},
): void {
  if (!isPrinted) for (const problem of problems) console.error(printable(formatProblem(problem)));
  if (json) printJson({ ok: false, problems: problemsAsJson(problems) });
}

export function problemsAsJson(problems: readonly Problem[]) {
  return problems.map(({ file, line = null, severity, message }) => ({
    file,
    line,
    severity,
    message,
  }));
}

const OUTCOMES = { won: 'Won', lost: 'Lost', draw: 'Drawn', open: 'Still open' };

export function printResult(result: PlayResult, { json = false }): void {
  if (json) {
    printJson(result);
    return;
  }
  const { game, level, mode, seed, outcome, ticks, hash, refused, summary } = result;
  const variants = Object.entries(result.variants ?? {}).map(([name, value]) =>
    value === true ? `${name}, ` : `${name} ${value}, `,
  );
  const lines = [
    `${OUTCOMES[outcome]}${ticks > 0 ? ` after ${ticks} ticks` : ''}: ${game}, level ${level}, ${mode} mode, ${variants.join('')}seed ${seed}${result.rewound ? ', after rewinding' : ''}`,
    ...figureLines({ ...Object(summary), hash }).map((line) => `  ${line}`),
    ...refused.map(({ line, reason }) => `Line ${line} was refused: ${reason}`),
  ];
  console.log(printable(lines.join('\n')));
}

export function printFigures(figures: object): void {
  console.log(printable(figureLines(figures).join('\n')));
}

function figureLines(figures: object): string[] {
  const width = Math.max(...Object.keys(figures).map((name) => name.length));
  return Object.entries(figures).flatMap(([name, value]) =>
    inWords(value)
      .split('\n')
      .map((line, at) => `${(at === 0 ? name : '').padEnd(width)}  ${line}`),
  );
}

/** A list of records gets a line for each. */
function inWords(value: unknown): string {
  if (Array.isArray(value) && value.length === 0) return 'none';
  if (Array.isArray(value)) return value.map(inWords).join(value.some(isRecord) ? '\n' : ', ');
  if (!isRecord(value)) return String(value);
  return Object.entries(value)
    .map(([name, part]) => `${name} ${inWords(part)}`)
    .join('; ');
}

function isRecord(value: unknown): value is object {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
