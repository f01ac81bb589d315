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
  const variants = Object.entries(result.variants ?? {}).map(([name, value]) =>
    value === true ? `${name}, ` : `${name} ${value}, `,
  );
  const figures = Object.entries({ ...Object(summary), hash });
  const width = Math.max(...figures.map(([name]) => name.length));
  const lines = [
    `${OUTCOMES[outcome]}${ticks > 0 ? ` after ${ticks} ticks` : ''}: ${game}, level ${level}, ${mode} mode, ${variants.join('')}seed ${seed}${result.rewound ? ', after rewinding' : ''}`,
    ...figures.map(
      ([name, value]) =>
        `  ${name.padEnd(width)}  ${inWords(value).replaceAll('\n', `\n${' '.repeat(width + 4)}`)}`,
    ),
    ...refused.map(({ line, reason }) => `Line ${line} was refused: ${reason}`),
  ];
  console.log(printable(lines.join('\n')));
}

/** A list of records gets a line for each. */
function inWords(value: unknown): string {
  if (Array.isArray(value)) return value.map(inWords).join(value.some(isRecord) ? '\n' : ', ');
  if (!isRecord(value)) return String(value);
  return Object.entries(value)
    .map(([name, part]) => `${name} ${inWords(part)}`)
    .join('; ');
}

function isRecord(value: unknown): value is object {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
