import type { InkObject, InkStory } from './ink.ts';

/** Counted, never timed, so that a story fails alike on every machine. */
const MOST_STEPS = 100_000;
/** What a direction counts for, as the game has work to do for each. */
export const STEPS_PER_DIRECTION = 10;

const MOST_DEPTH = 1000;
const MOST_THREADS = 256;
const MOST_CHOICES = 256;
const MOST_PIECES = 1000;
const MOST_CHARACTERS = 20_000;

/** What has grown out of bounds, if anything has. */
export function excessOf({ state }: InkStory, steps: number): string | undefined {
  const { callStack, outputStream, evaluationStack, generatedChoices } = state;
  if (steps > MOST_STEPS) {
    return `the story takes more than ${MOST_STEPS} steps without a line or a choice; is it in a loop?`;
  }
  if (callStack.depth > MOST_DEPTH) {
    return `functions or tunnels are nested deeper than the limit of ${MOST_DEPTH}`;
  }
  if (callStack._threads.length > MOST_THREADS) {
    return `threads are nested deeper than the limit of ${MOST_THREADS}`;
  }
  if (generatedChoices.length > MOST_CHOICES) {
    return `a choice has more options than the limit of ${MOST_CHOICES}`;
  }
  if (outputStream.length > MOST_PIECES) {
    return `a line has more pieces than the limit of ${MOST_PIECES}`;
  }
  const lineLength = outputStream.reduce((sum, piece) => sum + lengthOf(piece), 0);
  if (Math.max(lineLength, lengthOf(evaluationStack.at(-1))) > MOST_CHARACTERS) {
    return `a text is longer than the limit of ${MOST_CHARACTERS} characters`;
  }
  return undefined;
}

function lengthOf(piece: InkObject | undefined): number {
  return piece && 'value' in piece && typeof piece.value === 'string' ? piece.value.length : 0;
}
