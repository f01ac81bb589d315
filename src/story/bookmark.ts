import * as z from 'zod/mini';
import { versioned } from '../core/index.ts';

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
  fingerprint: z.string(),
  scenes: z.array(z.string()),
  variables: z.array(z.tuple([z.string(), valueSchema])),
  /** The rest of Ink's state, as JSON text. It fits only the story with that fingerprint. */
  state: z.string(),
  main: stopSchema,
  aside: z.optional(stopSchema),
});

export const BOOKMARK = versioned({ noun: 'bookmark', version: 1 }, bookmarkSchema);

export type Output = z.infer<typeof outputSchema>;
export type Stop = z.infer<typeof stopSchema>;
export type SavedValue = z.infer<typeof valueSchema>;

export type WholeBookmark = z.infer<typeof bookmarkSchema>;

/** A place in a story, to be stored whole as JSON. It holds more than a game may read. */
export type Bookmark = {
  /** Of the format. */
  readonly version: number;
  /** Of the story. An edit of more than its comments and layout gives another. */
  readonly fingerprint: string;
  /** The knots that the main flow has stopped in, each once, and the current one last. */
  readonly scenes: readonly string[];
  /** They may be moved whole into another bookmark. */
  readonly variables: unknown;
  /** Present while an aside plays. */
  readonly aside?: unknown;
};

/** A bookmark from a file or a store. Throws if it is malformed, or of a newer version. */
export function parseBookmark(input: unknown): Bookmark {
  return BOOKMARK.read(input);
}
