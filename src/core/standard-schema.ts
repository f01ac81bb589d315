/** A schema of zod, valibot, arktype or any other library that follows https://standardschema.dev. */
export interface StandardSchema<Output> {
  readonly '~standard': {
    readonly version: 1;
    /** It has to answer at once: a promise is refused. */
    readonly validate: (input: unknown) => Validation<Output> | Promise<Validation<Output>>;
    readonly types?: { readonly output: Output };
  };
}

export type Validation<Output> =
  { readonly value: Output; readonly issues?: undefined } | { readonly issues: readonly Issue[] };

interface Issue {
  readonly message: string;
  readonly path?: readonly (PropertyKey | { readonly key: PropertyKey })[];
}
