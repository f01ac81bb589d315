/** One comparison. `ratio` is above 1 when Gridwright is better. */
export interface Row {
  readonly case: string;
  readonly ours: number;
  readonly peer: number;
  readonly peerName: string;
  readonly unit: string;
  readonly ratio: number;
}

/** Checks that every side gives the right answer, throwing if not, and only then measures. */
export type Benchmark = (dataDir: string) => Promise<Row[]>;

/** Does its work once and says how many milliseconds of that count. */
export type Timer = () => number;

const WARM_UP_MS = 200;
const SHORTEST_ROUND_MS = 30;
const ROUNDS = 7;

/** A timer that counts all of its work. */
export function timed(work: () => unknown): Timer {
  return () => {
    const start = performance.now();
    work();
    return performance.now() - start;
  };
}

/** Each timer's median over several rounds. They take turns, so that noise falls on all alike. */
export function race(timers: readonly Timer[]): number[] {
  for (const timer of timers) meanOver(WARM_UP_MS, timer);
  const rounds = Array.from({ length: ROUNDS }, () =>
    timers.map((timer) => meanOver(SHORTEST_ROUND_MS, timer)),
  );
  return timers.map((_, index) => median(rounds.map((round) => round[index])));
}

/** Like `race`, for work that can only be awaited. */
export async function raceAsync(works: readonly (() => Promise<unknown>)[]): Promise<number[]> {
  const times = works.map((): number[] => []);
  for (let round = -1; round < ROUNDS; round++) {
    for (const [index, work] of works.entries()) {
      const start = performance.now();
      const end = start + (round < 0 ? WARM_UP_MS : SHORTEST_ROUND_MS);
      let runs = 0;
      for (; runs === 0 || performance.now() < end; runs++) await work();
      if (round >= 0) times[index].push((performance.now() - start) / runs);
    }
  }
  return times.map(median);
}

/** A row for a figure of which less is better, such as a time or a size. */
export function compare(
  name: string,
  {
    ours,
    peer,
    peerName,
    unit = 'ms',
  }: Pick<Row, 'ours' | 'peer' | 'peerName'> & { unit?: string },
): Row {
  return { case: name, ours, peer, peerName, unit, ratio: peer / ours };
}

/** For each peer, a row that sums up its rows. */
export function geometricMeans(rows: readonly Row[]): Row[] {
  return [...new Set(rows.map((row) => row.peerName))].map((peerName) => {
    const group = rows.filter((row) => row.peerName === peerName);
    const mean = (side: 'ours' | 'peer') =>
      Math.exp(group.reduce((sum, row) => sum + Math.log(row[side]), 0) / group.length);
    const { unit } = group[0];
    return compare('geometric mean', { ours: mean('ours'), peer: mean('peer'), peerName, unit });
  });
}

/** Repeats quick work until the clock's grain no longer matters. */
function meanOver(milliseconds: number, timer: Timer): number {
  const end = performance.now() + milliseconds;
  let total = 0;
  let runs = 0;
  do {
    total += timer();
    runs++;
  } while (performance.now() < end);
  return total / runs;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}
