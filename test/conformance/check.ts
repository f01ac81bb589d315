/** What came of holding Gridwright to one set of public files. */
export interface Findings {
  readonly passed: number;
  readonly failures: readonly string[];
}

/** Runs every case that it finds under `dataDir`. */
export type Check = (dataDir: string) => Promise<Findings>;
