import { arcadeGame, type Controls, type Tick } from 'gridwright/arcade';
import { LANES, type Note, readSongs, type Song, songSchema } from './song.ts';

/** A press is judged by the first of these that it is within, in seconds from its note. */
const VERDICTS = [
  { name: 'perfect', within: 0.05, points: 100 },
  { name: 'good', within: 0.1, points: 60 },
  { name: 'close', within: 0.2, points: 25 },
] as const;
const LATEST = 0.2;
/** Ticks are sixtieths, which no binary fraction is. */
const ROUNDING = 1e-9;
/** The share of hits, among the notes and the presses that found none, which wins a song. */
const PASS = 0.7;
/** The choice that ends a recording. Those below it are the lanes, for a finger or the mouse. */
export const DONE = LANES.length;

const start = ({ level }: { level: Song }) => ({
  /** Those still to be judged. */
  notes: level.notes,
  taps: [] as Note[],
  /** When each lane was last struck. */
  struck: LANES.map(() => -1),
  verdicts: { perfect: 0, good: 0, close: 0, miss: 0, stray: 0 },
  last: { verdict: '', time: -1 },
  streak: 0,
  points: 0,
  isDone: false,
});
export type World = ReturnType<typeof start>;

export const isRecorded = ({ notes }: Song) => notes.length === 0;
export function accuracyOf({ verdicts: { perfect, good, close, miss, stray } }: World): number {
  const hits = perfect + good + close;
  return miss + stray === 0 ? 1 : hits / (hits + miss + stray);
}
export const bonusFor = (streak: number) => Math.min(4, 1 + Math.floor(streak / 10));

export const game = arcadeGame({
  id: 'rhythm',
  levels: readSongs,
  levelSchema: songSchema,
  controls: { d: 'button', f: 'button', j: 'button', k: 'button', pad: 'choice' },
  start,
  tick(world, tick) {
    const { level, time, input, pressed } = tick;
    world.isDone = input.pad === DONE;
    for (const [lane, key] of LANES.entries()) {
      // The press that starts the song is no note.
      if (time === 0 || !(pressed(key) || input.pad === lane)) continue;
      world.struck[lane] = time;
      if (!isRecorded(level)) judge(world, lane, tick);
      else if (time < level.seconds - 0.01) world.taps.push({ lane, time });
    }
    while (world.notes.length > 0 && world.notes[0].time + LATEST + ROUNDING < time) {
      tick.emit('miss', undefined, world.notes.shift()?.lane);
      world.verdicts.miss++;
      world.last = { verdict: 'miss', time };
      world.streak = 0;
    }
  },
  outcome(world, { level, time }) {
    if (isRecorded(level)) return world.isDone ? 'won' : undefined;
    if (time < level.seconds + 2 * LATEST) return undefined;
    return accuracyOf(world) >= PASS ? 'won' : 'lost';
  },
  score: ({ points, taps }) => points + taps.length,
  summary: ({ verdicts }) => verdicts,
  bot({ notes }, { level, time }) {
    if (isRecorded(level)) return { pad: time > level.seconds ? DONE : null };
    return Object.fromEntries(
      notes.filter((note) => note.time < time + 0.01).map(({ lane }) => [LANES[lane], true]),
    );
  },
});

function judge(world: World, lane: number, { time, emit }: Tick<Controls, Song>): void {
  const off = (note: Note) => Math.abs(note.time - time) - ROUNDING;
  const [note] = world.notes
    .filter((one) => one.lane === lane && off(one) <= LATEST)
    .sort((a, b) => off(a) - off(b));
  const verdict = note && VERDICTS.find(({ within }) => off(note) <= within);
  if (!verdict) {
    world.streak = 0;
    world.verdicts.stray++;
    world.last = { verdict: 'stray', time };
    emit('stray', undefined, lane);
    return;
  }
  world.notes.splice(world.notes.indexOf(note), 1);
  world.points += verdict.points * bonusFor(world.streak++);
  world.verdicts[verdict.name]++;
  world.last = { verdict: verdict.name, time };
  emit(verdict.name, undefined, lane);
}
