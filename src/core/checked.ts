import * as z from 'zod/mini';
import english from 'zod/v4/locales/en.js';
import { type FilePlace, InputError } from './problem.ts';
import type { StandardSchema, Validation } from './standard-schema.ts';

const { localeError } = english();

/** The input as the schema reads it. Throws an error that names the first wrong part. */
export function checked<Output>(schema: StandardSchema<Output>, input: unknown): Output {
  const result = validate(schema, input);
  if (!result.issues) return result.value;
  const [{ path = [], message }] = result.issues;
  const keys = path.map((part) => String(typeof part === 'object' ? part.key : part));
  const reason = message.replace(/^Invalid input: /, '').replace(/^\w/, (c) => c.toLowerCase());
  throw new Error(keys.length > 0 ? `${keys.join('.')}: ${reason}` : reason);
}

function validate<Output>(schema: StandardSchema<Output>, input: unknown): Validation<Output> {
  // Asked in the standard way, zod/mini says only "Invalid input".
  if (schema instanceof z.ZodMiniType) {
    const { error, data } = z.safeParse(schema, input, { error: localeError });
    return error ?? { value: data as Output };
  }
  const result = schema['~standard'].validate(input);
  if (result instanceof Promise) throw new TypeError('A schema may have no async check.');
  return result;
}

/** Runs a game's parser on part of a user's file, and blames that place for what it throws. */
export function parseAt<Output>(place: FilePlace, what: string, parse: () => Output): Output {
  try {
    return parse();
  } catch (error) {
    if (error instanceof InputError || !(error instanceof Error)) throw error;
    throw InputError.at(place, `${what}: ${error.message}`);
  }
}
