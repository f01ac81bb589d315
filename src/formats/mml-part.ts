import { type FilePlace, InputError } from '../core/index.ts';
import type { Command, Length } from './mml-commands.ts';
import type { Note } from './mml-tune.ts';

/** A note before the tempo is known. Its times are in beats, which are quarter notes. */
export interface WrittenNote extends Pick<Note, 'instrument' | 'key' | 'volume'> {
  readonly place: FilePlace;
  readonly beat: number;
  beats: number;
  /** The share of its length for which it is held. */
  gate: number;
}

export interface TempoChange {
  readonly beat: number;
  readonly beatsPerMinute: number;
}

/** One voice of a tune, in beats. */
export interface Part {
  readonly notes: readonly WrittenNote[];
  readonly tempoChanges: readonly TempoChange[];
  readonly beats: number;
}

/** Follows one voice's commands, whose repeats are written out already. */
export function readPart(commands: readonly Command[]): Part {
  const notes: WrittenNote[] = [];
  const tempoChanges: TempoChange[] = [];
  const settings = { octave: 4, volume: 10, gate: 7 };
  let instrument: Note['instrument'] = 'pluck';
  let usualBeats = 1;
  let beat = 0;
  /** The note that ends at `beat`, unless a rest does. */
  let last: WrittenNote | undefined;
  let openTie: FilePlace | undefined;

  for (const command of commands) {
    const { place } = command;
    switch (command.type) {
      case 'note': {
        const key = 12 * (settings.octave + 1) + command.semitone;
        const beats = beatsOf(command.length, usualBeats);
        if (openTie && last?.key === key) {
          last.beats += beats;
        } else {
          // A tie to another pitch is a slur: it leaves no gap.
          if (openTie && last) last.gate = 1;
          const volume = settings.volume / 15;
          last = { instrument, key, volume, place, beat, beats, gate: settings.gate / 8 };
          notes.push(last);
        }
        openTie = undefined;
        beat += beats;
        break;
      }
      case 'rest':
        if (openTie) throw looseTie(openTie);
        last = undefined;
        beat += beatsOf(command.length, usualBeats);
        break;
      case 'lengthen': {
        if (beat === 0) throw InputError.at(place, 'this "^" has no note or rest before it');
        const beats = beatsOf(command.length, usualBeats);
        if (last) last.beats += beats;
        beat += beats;
        break;
      }
      case 'tie':
        if (!last) throw looseTie(place);
        openTie = place;
        break;
      case 'length':
        usualBeats = beatsOf(command.length, usualBeats);
        break;
      case 'shift-octave':
        settings.octave += command.value;
        if (settings.octave < 0 || settings.octave > 8) {
          throw InputError.at(
            place,
            `this goes to octave ${settings.octave}; they run from 0 to 8`,
          );
        }
        break;
      case 'octave':
      case 'volume':
      case 'gate':
        settings[command.type] = command.value;
        break;
      case 'tempo':
        tempoChanges.push({ beat, beatsPerMinute: command.value });
        break;
      case 'instrument':
        instrument = command.instrument;
        break;
    }
  }
  if (openTie) throw looseTie(openTie);
  return { notes, tempoChanges, beats: beat };
}

/** Each dot adds half of what the one before it added. */
function beatsOf({ division, dots }: Length, usualBeats: number): number {
  const plain = division === undefined ? usualBeats : 4 / division;
  return plain * (2 - 1 / (1 << dots));
}

function looseTie(place: FilePlace): InputError {
  return InputError.at(place, 'a "&" must stand between two notes');
}
