import * as z from 'zod/mini';
import { checked } from '../core/index.ts';

export const BOOKMARK_VERSION = 1;

/** A beat as Ink gave it, before the game's vocabulary means anything. */
const outputSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['line', 'direction']), text: z.string() }),
  z.object({ kind: z.literal('choice'), options: z.array(z.string()) }),
  z.object({ kind: z.literal('end') }),
]);

/** Where the main flow or an aside stands. */
const stopSchema = z.object({
  output: outputSchema,
  /** The work done since the last line or choice. */
  steps: z.int().check(z.minimum(0)),
});

const valueSchema = z.union([
  z.boolean(),
  z.number(),
  z.string(),
  /** Ink divides 2.0 and 2 differently, and JSON has no infinity. */
  z.object({ decimal: z.string() }),
  /** Each item as `list.item`, and the lists that an empty one draws on. */
  z.object({ items: z.array(z.string()), lists: z.array(z.string()) }),
  z.object({ divert: z.string() }),
]);

const bookmarkSchema = z.object({
  version: z.literal(BOOKMARK_VERSION),
  fingerprint: z.string(),
  /** The knots that the main flow has stopped in, each once, and the current one last. */
  scenes: z.array(z.string()),
  variables: z.array(z.tuple([z.string(), valueSchema])),
  /** The rest of Ink's state, as JSON text. It fits only the story with that fingerprint. */
  state: z.string(),
  main: stopSchema,
  aside: z.optional(stopSchema),
});

export type Output = z.infer<typeof outputSchema>;
export type Stop = z.infer<typeof stopSchema>;
export type SavedValue = z.infer<typeof valueSchema>;

/** A place in a story, as JSON. */
export type Bookmark = z.infer<typeof bookmarkSchema>;

/** A bookmark from a file or a store. Throws if it is malformed, or of a newer version. */
export function parseBookmark(input: unknown): Bookmark {
  const { version }: { version?: unknown } = Object(input);
  if (typeof version === 'number' && version > BOOKMARK_VERSION) {
    throw new Error(
      `this bookmark has version ${version}, and this Gridwright reads up to ${BOOKMARK_VERSION}`,
    );
  }
  return checked(bookmarkSchema, input);
}
