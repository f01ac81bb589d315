import * as z from 'zod/mini';
import english from 'zod/v4/locales/en.js';
import { type FilePlace, InputError } from './problem.ts';

const { localeError } = english();

/** The input as the schema reads it. Throws an error that names the first wrong part. */
export function checked<Output>(schema: z.ZodMiniType<Output>, input: unknown): Output {
  const result = z.safeParse(schema, input, { error: localeError });
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  const reason = message.replace(/^Invalid input: /, '').replace(/^\w/, (c) => c.toLowerCase());
  throw new Error(path.length > 0 ? `${path.join('.')}: ${reason}` : reason);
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
