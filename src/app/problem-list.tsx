import { InputError, type Problem } from '../core/index.ts';

export function problemsIn(error: unknown): readonly Problem[] {
  return error instanceof InputError
    ? error.problems
    : [{ file: 'gridwright', severity: 'error', message: String(error) }];
}

interface ProblemListProps {
  readonly problems: readonly Problem[];
  readonly showsPlaces?: boolean;
}

/** The list that the command line would print. */
export function ProblemList({ problems, showsPlaces = true }: ProblemListProps) {
  return (
    <ul class="problems" lang="en">
      {problems.map(({ file, line, severity, message }) => (
        <li key={`${file}:${line}:${message}`} class={severity}>
          {showsPlaces && <code>{line === undefined ? file : `${file}:${line}`}:</code>}{' '}
          {severity === 'warning' && 'warning: '}
          {message}
        </li>
      ))}
    </ul>
  );
}
