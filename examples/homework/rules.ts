import { arcadeGame, type Tick } from 'gridwright/arcade';
import { InputError } from 'gridwright/core';
import { decodeText, type Pack } from 'gridwright/formats';
import { randomBelow } from 'gridwright/math';
import { type Bookmark, StoryPlayer } from 'gridwright/story';
import * as z from 'zod/mini';
import { CAST, type Direction, storyOf } from './script.ts';

export const [HERO] = CAST;
/** What `answer` takes at a line. At a choice it takes the option's number. */
export const [NEXT, SKIP] = [100, 101];
/** The bot reads a beat in so many ticks. */
const PACE = 60;
/** A story may go round for ever without a choice. */
const MOST_SKIPPED = 100;

export interface World {
  /** The place in the story. All the rest is what the story has shown up to there. */
  bookmark: Bookmark;
  beats: number;
  place: string;
  /** Who is there beside the hero. */
  guest?: string;
  readonly moods: Record<string, string>;
  readonly backlog: { speaker?: string; text: string; isChoice?: boolean }[];
  options: string[];
  /** What each clue points to, the latest last. */
  readonly clues: string[][];
  minutes: number;
  isFound: boolean;
  isOver: boolean;
}

type Player = StoryPlayer<Direction>;

/** Follows the directions up to the next line or choice, and notes what that shows. */
function settle(world: World, player: Player, emit: Tick['emit']): void {
  for (; player.beat.kind === 'direction'; player.next()) {
    const { direction } = player.beat;
    if (direction.verb === 'scene')
      Object.assign(world, { place: direction.place, guest: undefined });
    else if (direction.verb === 'clue') world.clues.push(direction.leads);
    else world.isFound = true;
    emit(direction.verb);
  }
  const { beat } = player;
  if (beat.kind === 'line') {
    const { speaker, mood = 'calm', text } = beat;
    world.backlog.push({ speaker, text });
    if (speaker) world.moods[speaker] = mood;
    if (speaker && speaker !== HERO) world.guest = speaker;
    emit(speaker ?? 'page');
  }
  world.options = beat.kind === 'choice' ? [...beat.options] : [];
  world.minutes = Math.max(0, Number(player.get('minutes')) || 0);
  world.isOver = beat.kind === 'end';
  world.bookmark = structuredClone(player.bookmark());
  // At the end the last line stays as it is.
  if (!world.isOver) world.beats++;
}

export const game = arcadeGame({
  id: 'homework',
  async levels(pack: Pack) {
    const { path: file, bytes } = pack.require('story.ink');
    const source = { file, text: decodeText(bytes, file) };
    // Its faults are reported now, and not at the start of a play.
    const player = StoryPlayer.start(storyOf(source), 1);
    if (typeof player.get('minutes') !== 'number')
      throw InputError.at(
        { file },
        'the story needs a number of minutes, as in "VAR minutes = 12"',
      );
    return { 1: source };
  },
  levelSchema: z.object({ file: z.string(), text: z.string() }),
  controls: { answer: 'choice' },
  start({ level, random }): World {
    const player = StoryPlayer.start(storyOf(level), randomBelow(random, 1e9));
    const world: World = {
      ...{ bookmark: player.bookmark(), beats: 0, place: 'street', moods: {}, backlog: [] },
      ...{ options: [], clues: [], minutes: 0, isFound: false, isOver: false },
    };
    settle(world, player, () => {});
    return world;
  },
  tick(world, { input: { answer }, level, emit }) {
    if (answer === null) return;
    const text = world.options.at(answer);
    const goesOn = world.options.length === 0 && (answer === NEXT || answer === SKIP);
    if (text === undefined && !goesOn) return;
    const player = StoryPlayer.resume(storyOf(level), world.bookmark);
    if (text !== undefined) {
      world.backlog.push({ text, isChoice: true });
      player.choose(answer);
      emit('chosen');
    } else player.next();
    settle(world, player, emit);
    for (
      let left = answer === SKIP ? MOST_SKIPPED : 0;
      left > 0 && player.beat.kind === 'line';
      left--
    ) {
      player.next();
      settle(world, player, () => {});
    }
  },
  outcome: ({ isOver, isFound }) => (isOver ? (isFound ? 'won' : 'lost') : undefined),
  // Another inkjs may write the same place down in another way.
  digest: ({ bookmark: _, ...shown }) => shown,
  score: ({ clues, isFound, minutes }) => 50 * clues.length + (isFound ? 500 + 100 * minutes : 0),
  bot({ options, clues }, { ticks }) {
    if (ticks % PACE < PACE - 1) return {};
    if (options.length === 0) return { answer: NEXT };
    const led = options.findIndex((option) => clues.at(-1)?.some((lead) => option.includes(lead)));
    return { answer: led < 0 ? options.length - 1 : led };
  },
});
