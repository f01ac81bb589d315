import * as z from 'zod/mini';
import { checked } from './checked.ts';
import { InputError } from './problem.ts';
import type { StandardSchema } from './standard-schema.ts';

type Fields = Readonly<Record<string, unknown>>;

/** The versions of something that is stored. Every migration goes into one of these. */
interface Versions {
  /** The word for it in messages. */
  readonly noun: string;
  /** The one that is written today. */
  readonly version: number;
  /** By the version that each one reads. It gives the next version's fields, and changes nothing. */
  readonly migrations?: Readonly<Record<number, (older: Fields) => Fields>>;
}

/** What may stand alone as a file also says what it is, in its `format`. */
interface Format extends Versions {
  readonly name: string;
}

/** Reads every version of a stored value, and marks a new one with today's. */
export interface Versioned<Value> {
  /** Throws if the value is damaged or of a newer version. */
  read(stored: unknown): Value & { version: number };
  stamp(value: Value): Value & { version: number };
}

/**
 * Declares a stored value: its schema today, without `version`, and the way there from older ones.
 *
 * @example
 * const HAT = versioned(
 *   { noun: 'hat', version: 2, migrations: { 1: ({ colour }) => ({ colours: [colour] }) } },
 *   z.object({ colours: z.array(z.string()) }),
 * );
 */
export function versioned<Value extends object>(
  versions: Versions,
  schema: StandardSchema<Value>,
): Versioned<Value> {
  const { version } = versions;
  const stamped = z.object({ version: z.literal(version) });
  return {
    read(stored) {
      if (isNewer(versions, stored)) throw new Error(tooNew(versions, stored));
      const current = migrate(versions, stored);
      checked(stamped, current);
      const { version: _, ...fields } = Object(current);
      return { version, ...checked(schema, fields) };
    },
    stamp: (value) => ({ version, ...value }),
  };
}

/** The input in today's version, for its schema to check. Throws if it is foreign or newer. */
export function checkFormat(format: Format, input: unknown, file: string): unknown {
  const { noun, name } = format;
  if (Object(input).format !== name) {
    throw InputError.at({ file }, `this is not a ${noun}: its "format" should be "${name}"`);
  }
  if (isNewer(format, input)) throw InputError.at({ file }, tooNew(format, input));
  return Object.assign({}, migrate(format, input), { format: name });
}

export function isNewer({ version }: Versions, input: unknown): boolean {
  const found: unknown = Object(input).version;
  return typeof found === 'number' && found > version;
}

function tooNew({ noun, version }: Versions, input: unknown): string {
  return (
    `this ${noun} has version ${Object(input).version}, and this Gridwright reads up to ` +
    `${version}. Open it with a newer one.`
  );
}

/** A version with no way on is left as it is, and the schema then refuses it. */
function migrate(versions: Versions, input: unknown): unknown {
  const { version } = Object(input);
  const step = typeof version === 'number' && versions.migrations?.[version];
  return step ? migrate(versions, { ...step(Object(input)), version: version + 1 }) : input;
}
