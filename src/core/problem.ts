/** Where in a user's files something stands. Lines count from 1. */
export interface FilePlace {
  readonly file: string;
  readonly line?: number;
}

/** Something wrong with a user's file: what it is, and what would be right. */
export interface Problem extends FilePlace {
  readonly severity: 'error' | 'warning';
  readonly message: string;
}

/** A problem as compilers print it: `file:line: message`. */
export function formatProblem({ file, line, severity, message }: Problem): string {
  const place = line === undefined ? file : `${file}:${line}`;
  return `${place}: ${severity === 'warning' ? 'warning: ' : ''}${message}`;
}

/** A message may name what a file holds, at any length. What is wrong stands at its ends. */
function brief(message: string): string {
  return message.length > 1000 ? `${message.slice(0, 400)}…${message.slice(-400)}` : message;
}

/** Bad input, as opposed to a fault in the program: show its problems, never its stack. */
export class InputError extends Error {
  override readonly name = 'InputError';
  readonly problems: readonly Problem[];

  constructor(problems: readonly Problem[]) {
    super(problems.map(formatProblem).join('\n'));
    this.problems = problems;
  }

  /** An error with a single problem. */
  static at({ file, line }: FilePlace, message: string): InputError {
    return new InputError([{ file, line, severity: 'error', message: brief(message) }]);
  }
}

/** A file of junk has a problem on every line; nobody reads past this many. */
const MOST_LISTED = 200;

/** Gathers problems, so that a reader can go on and report them all at once. */
export class Problems {
  readonly #found = new Map<string, Problem>();
  #errors = 0;

  /** The problems so far, without repeats. */
  get list(): readonly Problem[] {
    return [...this.#found.values()];
  }

  /** How many errors were reported, listed or not. */
  get errors(): number {
    return this.#errors;
  }

  error({ file, line }: FilePlace, message: string): void {
    this.#add({ file, line, severity: 'error', message: brief(message) });
  }

  warn({ file, line }: FilePlace, message: string): void {
    this.#add({ file, line, severity: 'warning', message: brief(message) });
  }

  /** Runs a reader that throws `InputError`, keeping its problems in place of its result. */
  attempt<T>(read: () => T): T | undefined {
    try {
      return read();
    } catch (error) {
      return this.keep(error);
    }
  }

  /** Keeps the problems of a caught `InputError`. Any other error is thrown on. */
  keep(error: unknown): undefined {
    if (!(error instanceof InputError)) throw error;
    for (const problem of error.problems) this.#add(problem);
  }

  /** Throws an `InputError` with every problem, unless all are warnings. */
  throwIfErrors(): void {
    if (this.#errors > 0) throw new InputError(this.list);
  }

  #add(problem: Problem): void {
    const isError = problem.severity === 'error';
    if (isError) this.#errors++;
    if (this.#found.size < MOST_LISTED || (isError && this.#errors === 1)) {
      this.#found.set(formatProblem(problem), problem);
    } else if (this.#found.size === MOST_LISTED) {
      const message = `there are more problems than the ${MOST_LISTED} listed`;
      this.#found.set(message, { file: problem.file, severity: 'warning', message });
    }
  }
}
