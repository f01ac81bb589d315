import { formatProblem, type Problem, type Result } from '../core/index.ts';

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
  if (!json) return;
  printJson({
    ok: false,
    problems: problems.map(({ file, line = null, severity, message }) => ({
      file,
      line,
      severity,
      message,
    })),
  });
}

const OUTCOMES = { won: 'Won', lost: 'Lost', draw: 'Drawn', open: 'Still open' };

export function printResult(result: Result, { json = false }): void {
  if (json) {
    printJson(result);
    return;
  }
  const { game, level, mode, seed, outcome, ticks, hash, refused, summary } = result;
  const figures = Object.entries({ ...Object(summary), hash });
  const width = Math.max(...figures.map(([name]) => name.length));
  const lines = [
    `${OUTCOMES[outcome]} after ${ticks} ticks: ${game}, level ${level}, ${mode} mode, seed ${seed}`,
    ...figures.map(([name, value]) => `  ${name.padEnd(width)}  ${inWords(value)}`),
    ...refused.map(({ line, reason }) => `Line ${line} was refused: ${reason}`),
  ];
  console.log(printable(lines.join('\n')));
}

function inWords(value: unknown): string {
  if (Array.isArray(value)) return value.map(inWords).join(', ');
  return typeof value === 'object' ? JSON.stringify(value) : String(value);
}
