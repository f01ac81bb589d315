import { InputError, Problems } from '../core/index.ts';
import { decodeText } from './decode-text.ts';
import { type Command, commandsOf } from './mml-commands.ts';
import { readPart, type WrittenNote } from './mml-part.ts';
import { writeOutRepeats } from './mml-repeats.ts';
import { clockOf } from './mml-tempo.ts';
import type { Note, Tune } from './mml-tune.ts';
import type { PackFile } from './pack.ts';

const MOST_VOICES = 16;
/** Each note is synthesised whole, just before it is due. */
const LONGEST_NOTE_SECONDS = 20;

/**
 * Reads a tune written in Music Macro Language, as docs/sound.md describes it.
 *
 * @throws {InputError} with the file and line of each mistake.
 * @example
 * const bytes = new TextEncoder().encode('t120 @flute l8 cdef g2; @bass o2 c2 g2');
 * readMml({ path: 'scale.mml', bytes }).seconds; // 2
 */
export function readMml({ path: file, bytes }: PackFile): Tune {
  const commands = writeOutRepeats(commandsOf(decodeText(bytes, file), file));
  const problems = new Problems();
  const parts = splitVoices(commands).flatMap(
    (voice) => problems.attempt(() => readPart(voice)) ?? [],
  );
  problems.throwIfErrors();
  if (parts.every(({ notes }) => notes.length === 0)) {
    throw InputError.at({ file }, 'the tune has no notes; they are the letters a to g');
  }

  const secondsAt = clockOf(parts.flatMap((part) => part.tempoChanges));
  const voices = parts
    .filter(({ beats }) => beats > 0)
    .map(({ notes, beats }) => ({
      notes: notes.map((note) => inSeconds(note, secondsAt)),
      seconds: secondsAt(beats),
    }));
  return { voices, seconds: Math.max(...voices.map((voice) => voice.seconds)) };
}

function splitVoices(commands: readonly Command[]): Command[][] {
  const voices: Command[][] = [];
  let voice: Command[] = [];
  for (const command of commands) {
    if (command.type === 'end-voice') {
      voice = [];
      continue;
    }
    if (voice.length === 0) voices.push(voice);
    voice.push(command);
    if (voices.length > MOST_VOICES) {
      throw InputError.at(command.place, `this is one voice too many: the limit is ${MOST_VOICES}`);
    }
  }
  return voices;
}

function inSeconds(note: WrittenNote, secondsAt: (beat: number) => number): Note {
  const { instrument, key, volume, place, beat, beats, gate } = note;
  const start = secondsAt(beat);
  const seconds = secondsAt(beat + beats * gate) - start;
  if (seconds > LONGEST_NOTE_SECONDS) {
    throw InputError.at(
      place,
      `this note is longer than the limit of ${LONGEST_NOTE_SECONDS} seconds`,
    );
  }
  return { instrument, key, volume, start, seconds };
}
