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
  state: z.string(),
  main: stopSchema,
  aside: z.optional(stopSchema),
});

export const BOOKMARK = versioned({ noun: 'bookmark', version: 1 }, bookmarkSchema);

export type Output = z.infer<typeof outputSchema>;
export type Stop = z.infer<typeof stopSchema>;
export type SavedValue = z.infer<typeof valueSchema>;

/** A place in a story, to be stored whole as JSON. */
export type Bookmark = {
  /** Of the format. */
  readonly version: number;
  /** The knots that the main flow has stopped in, each once, and the current one last. */
  readonly scenes: readonly string[];
  /** @internal */
  readonly fingerprint: string;
  /** @internal */
  readonly variables: readonly (readonly [name: string, value: SavedValue])[];
  /** @internal The rest of Ink's state, as JSON text. It fits only the story with that fingerprint. */
  readonly state: string;
  /** @internal */
  readonly main: Stop;
  /** @internal */
  readonly aside?: Stop;
};

/** A bookmark from a file or a store. Throws if it is malformed, or of a newer version. */
export function parseBookmark(input: unknown): Bookmark {
  return BOOKMARK.read(input);
}
