import type { Field, RepeatedField } from './field.ts';

/** A block's properties by their keywords, which are in lower case. */
export type Fields = Readonly<Record<string, Field<unknown> | RepeatedField<unknown>>>;

/** What a catalog may hold. */
export interface CatalogSchema<F extends Fields = Fields> {
  /** The keyword that starts a block, in lower case. */
  readonly kind: string;
  /** The most blocks in a file. */
  readonly most: number;
  readonly properties: F;
}

/** The values that a block with these properties is read into. */
export type ValuesOf<F extends Fields> = {
  readonly [Key in keyof F]: F[Key] extends RepeatedField<infer Item>
    ? readonly Item[]
    : F[Key] extends Field<infer Value>
      ? Value
      : never;
};

/** The kind with its article, for a message. A kind in "u" is most likely "a unit". */
export function aKind({ kind }: CatalogSchema): string {
  if (/[^s]s$/.test(kind)) return `a block of ${kind}`;
  return `${/^[aeio]/.test(kind) ? 'an' : 'a'} ${kind}`;
}
