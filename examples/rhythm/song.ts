import type { Problems } from 'gridwright/core';
import {
  BadValue,
  field,
  type Pack,
  type PackFile,
  readSounds,
  readTable,
  unknownWord,
} from 'gridwright/formats';
import * as z from 'zod/mini';

/** The lanes from the left, by their usual keys. */
export const LANES = ['d', 'f', 'j', 'k'] as const;
const MOST_NOTES = 5000;
const PREFIX = 'song-';

const noteSchema = z.object({
  lane: z.int().check(z.gte(0), z.lt(LANES.length)),
  time: z.number(),
});
export const songSchema = z
  .object({
    tune: z.string(),
    seconds: z.number(),
    /** In the order of their times. A song with none is there to be recorded. */
    notes: z.array(noteSchema).check(z.maxLength(MOST_NOTES)),
  })
  .check(
    z.refine(
      ({ notes, seconds }) =>
        notes.every(({ time }, at) => time >= (notes[at - 1]?.time ?? 0) && time <= seconds),
      'the notes must be in order, and within the tune',
    ),
  );
export type Note = z.infer<typeof noteSchema>;
export type Song = z.infer<typeof songSchema>;

const key = field.custom((text) => {
  const lane = Array.from<string>(LANES).indexOf(text.toLowerCase());
  if (lane < 0) throw new BadValue(unknownWord(text, 'a key', LANES));
  return lane;
});

/** Each tune `song-NAME.mml` of the pack, with the keys and times of `song-NAME.csv`. */
export async function readSongs(pack: Pack, problems: Problems): Promise<Record<string, Song>> {
  const songs: Record<string, Song> = {};
  for (const [tune, { seconds }] of problems.attempt(() => readSounds(pack))?.tunes ?? []) {
    if (!tune.startsWith(PREFIX)) continue;
    const file = pack.find(`${tune}.csv`);
    songs[tune.slice(PREFIX.length)] = {
      tune,
      seconds,
      notes: file ? readNotes(file, seconds, problems) : [],
    };
  }
  for (const name of pack.namesEndingIn('.csv')) {
    if (name.startsWith(PREFIX) && pack.findStem(name.slice(0, -'.csv'.length), ['.mml'])) continue;
    problems.error(
      { file: pack.require(name).path },
      'no tune goes with this; name the two song-NAME.mml and song-NAME.csv',
    );
  }
  return songs;
}

function readNotes(file: PackFile, seconds: number, problems: Problems): Note[] {
  const before = problems.errors;
  const columns = { key, time: field.number({ most: Math.floor(100 * seconds) / 100 }) };
  const notes = new Map<string, Note>();
  for (const row of readTable(file, { noun: 'note', most: MOST_NOTES, columns }, problems)) {
    if (!row.isSound) continue;
    const { key: lane, time } = row.values;
    if (notes.has(`${lane} ${time}`)) problems.error(row.place, 'this note is there already');
    notes.set(`${lane} ${time}`, { lane, time });
  }
  if (notes.size === 0 && problems.errors === before)
    problems.error({ file: file.path }, 'this has no note; remove it to record the song anew');
  return [...notes.values()].sort((a, b) => a.time - b.time);
}

export function writeSong(notes: readonly Note[]): string {
  return `key,time\n${notes.map(({ lane, time }) => `${LANES[lane].toUpperCase()},${time.toFixed(2)}\n`).join('')}`;
}
