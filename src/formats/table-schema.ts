import type { Field } from './catalog/field.ts';

/** A table's columns by their headers, which are in lower case. */
export type Columns = Readonly<Record<string, Field<unknown>>>;

/** What a table may hold. */
export interface TableSchema<C extends Columns = Columns> {
  /** What one row is, for messages. */
  readonly noun: string;
  /** The most rows in a file. */
  readonly most: number;
  readonly columns: C;
  /** Other headers, each with the column that it stands for. */
  readonly aliases?: Readonly<Record<string, string>>;
}

export function requiredColumns({ columns }: TableSchema): string[] {
  return Object.keys(columns).filter((column) => !columns[column].traits.fallback);
}
