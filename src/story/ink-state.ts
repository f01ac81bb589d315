import type { SimpleJson } from 'inkjs/engine/SimpleJson';
import type { StoryState } from 'inkjs/engine/StoryState';
import * as z from 'zod/mini';
import { checked } from '../core/index.ts';
import type { InkStory } from './ink.ts';

const lastingSchema = z.object({
  storySeed: z.int(),
  previousRandom: z.int(),
  visitCounts: z.record(z.string(), z.int()),
});

/** A knot or a stitch. Other paths have parts that Ink numbers, which an edit shifts. */
const NAMED_PATH = /^[^.]+(?:\.(?!\d+$)[^.-]+)?$/;

/** Ink's state as JSON text, without the variables, which a bookmark has by name. */
export function saveState({ state }: InkStory): string {
  const saver: StoryState = Object.create(state, {
    variablesState: { value: { WriteJson: (writer: SimpleJson.Writer) => writer.WriteNull() } },
  });
  saver.WriteJson = (writer) => {
    // Ink writes 2.0 as 2, though it can read this form.
    const writeFloat = writer.WriteFloat.bind(writer);
    writer.WriteFloat = (value) =>
      /^\d+$/.test(String(value)) ? writer.Write(`${value}.0f`) : writeFloat(value);
    state.WriteJson.call(saver, writer);
  };
  return saver.ToJson();
}

/** Leaves the variables at their initial values. */
export function loadState({ state }: InkStory, saved: string): void {
  state.LoadJsonObj({ ...JSON.parse(saved), variablesState: Object.create(null) });
}

/** Takes what outlasts an edit: the generator, and the visits outside the scene that restarts. */
export function carryStateOver(ink: InkStory, saved: string, scene: string): void {
  const lasting = checked(lastingSchema, JSON.parse(saved));
  const visits = Object.entries(lasting.visitCounts).filter(
    ([path]) => NAMED_PATH.test(path) && path.split('.')[0] !== scene,
  );
  const fresh = JSON.parse(saveState(ink));
  loadState(ink, JSON.stringify({ ...fresh, ...lasting, visitCounts: Object.fromEntries(visits) }));
}
