import type { TempoChange } from './mml-part.ts';

const OPENING_TEMPO = 120;

/** Turns beats into seconds. Of two changes on one beat, the later in the list holds. */
export function clockOf(changes: readonly TempoChange[]): (beat: number) => number {
  const spans = [{ beat: 0, start: 0, secondsPerBeat: 60 / OPENING_TEMPO }];

  function secondsAt(beat: number): number {
    let low = 0;
    let high = spans.length - 1;
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (spans[middle].beat <= beat) low = middle;
      else high = middle - 1;
    }
    return spans[low].start + (beat - spans[low].beat) * spans[low].secondsPerBeat;
  }

  for (const { beat, beatsPerMinute } of changes.toSorted((a, b) => a.beat - b.beat)) {
    spans.push({ beat, start: secondsAt(beat), secondsPerBeat: 60 / beatsPerMinute });
  }
  return secondsAt;
}
