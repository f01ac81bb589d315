import type { Problems } from 'gridwright/core';
import { BadValue, field, type Pack, readSounds, readTable, unknownWord } from 'gridwright/formats';
import * as z from 'zod/mini';

/** The lanes from the left, by their usual keys. */
export const LANES = ['d', 'f', 'j', 'k'] as const;
const MOST_NOTES = 5000;
const PREFIX = 'song-';

const noteSchema = z.object({
  lane: z.int().check(z.gte(0), z.lt(LANES.length)),
  time: z.number(),
});
export const songSchema = z.object({
  tune: z.string(),
  seconds: z.number(),
  /** In the order of their times. A song with none is there to be recorded. */
  notes: z.array(noteSchema).check(z.maxLength(MOST_NOTES)),
});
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
    const columns = { key, time: field.number({ most: seconds }) };
    const rows = file ? readTable(file, { noun: 'note', most: MOST_NOTES, columns }, problems) : [];
    const notes = rows.flatMap((row) =>
      row.isSound ? [{ lane: row.values.key, time: row.values.time }] : [],
    );
    songs[tune.slice(PREFIX.length)] = {
      tune,
      seconds,
      notes: notes.sort((a, b) => a.time - b.time),
    };
  }
  return songs;
}

export function writeSong(notes: readonly Note[]): string {
  return `key,time\n${notes.map(({ lane, time }) => `${LANES[lane].toUpperCase()},${time.toFixed(2)}\n`).join('')}`;
}
