import * as z from 'zod/mini';
import { checked, parseAt } from './checked.ts';
import type { Game } from './game.ts';
import { hashOf } from './hash.ts';
import { Divergence, type HashCheck, isOnLog, type MatchHistory, stepsTo } from './history.ts';
import { Match } from './match.ts';
import { copy } from './plain-data.ts';
import type { Play } from './play.ts';
import { InputError } from './problem.ts';
import { rehash } from './rehash.ts';
import type { Rules } from './rules.ts';
import { MOST_COMMANDS, MOST_SECONDS, type PlayResult, type RefusedLine, resultOf } from './run.ts';
import { checkFormat } from './versioned.ts';

const FORMAT = { noun: 'replay', name: 'gridwright-replay', version: 1 } as const;

const count = z.int().check(z.nonnegative());
export const checkSchema = z.object({ tick: count, commands: count, hash: z.string() });
const replaySchema = z.object({
  format: z.literal(FORMAT.name),
  version: z.literal(FORMAT.version),
  game: z.string(),
  rulesVersion: count,
  level: z.string(),
  mode: z.string(),
  data: z.unknown(),
  setup: z.unknown(),
  seed: z.int(),
  log: z.array(z.tuple([count, count, z.unknown()])),
  checks: z.array(checkSchema),
  end: checkSchema,
  rewound: z.optional(z.boolean()),
  refused: z.array(z.object({ line: count, reason: z.string() })),
});

/** A recorded play, to be stored whole as JSON. It holds its level's data, so it needs no pack. */
export interface Replay {
  /** @internal */
  readonly format: string;
  /** Of the format. */
  readonly version: number;
  /** The ids of its game and its level. */
  readonly game: string;
  readonly level: string;
  readonly mode: string;
  readonly seed: number;
  /** @internal */
  readonly rulesVersion: number;
  /** @internal */
  readonly data: unknown;
  /** @internal */
  readonly setup: unknown;
  /** @internal Lists, as a million of them must fit in a file that can be read. */
  readonly log: readonly (readonly [tick: number, player: number, command: unknown])[];
  /** @internal */
  readonly checks: readonly HashCheck[];
  /** @internal */
  readonly end: HashCheck;
  /** @internal */
  readonly rewound?: boolean;
  /** @internal */
  readonly refused: readonly RefusedLine[];
}

/** Records a play up to its playhead. `refused` lets the replay give the same result as its run. */
export function recordReplay(play: Play, refused: readonly RefusedLine[] = []): Replay {
  return { ...writeReplay(play, play.match.history()), refused: [...refused] };
}

export function writeReplay(
  { game, level, mode }: Play,
  history: MatchHistory<unknown, unknown>,
): Replay {
  const { setup, seed, log, checks, end, rewound } = history;
  return {
    format: FORMAT.name,
    version: FORMAT.version,
    game: game.id,
    rulesVersion: game.version,
    level: level.id,
    mode,
    data: level.data,
    setup,
    seed,
    log: log.map(({ tick, player, command }) => [tick, player, command]),
    checks: [...checks],
    end,
    ...(rewound && { rewound }),
    refused: [],
  };
}

/** Checks that parsed JSON is a replay, of whatever game. Throws `InputError`. */
export function parseReplay(stored: unknown, file: string): Replay {
  const input = checkFormat(FORMAT, stored, file);
  const { log } = input as { log?: unknown };
  if (Array.isArray(log) && log.length > MOST_COMMANDS) {
    throw InputError.at({ file }, `a replay may hold 1,000,000 commands, not ${log.length}`);
  }
  return parseAt({ file }, 'the replay is damaged', () => inOrder(checked(replaySchema, input)));
}

/** Plays a replay to its end. Throws `InputError`, naming the tick, if it goes another way. */
export function verifyReplay(
  game: Game,
  replay: Replay,
  file: string,
  onProgress?: (fraction: number) => void,
): PlayResult {
  const playing = playThrough(game, replay, file, 600);
  for (;;) {
    const { done, value } = playing.next();
    if (done) return resultOf(value, replay.refused);
    onProgress?.(value);
  }
}

/**
 * Verifies a replay a little at a time, so that a page can draw in between. It yields how far it
 * has come, from 0 to 1, and returns the play at its start, with all its commands ahead.
 *
 * @throws {InputError} as `verifyReplay` does.
 */
export function* openReplay(game: Game, replay: Replay, file: string): Generator<number, Play> {
  const play = yield* playThrough(game, replay, file, 4);
  play.match.seek(play.match.start);
  return play;
}

/** Goes by a stride of steps, and not from hash to hash, as a file may have no hash for hours. */
function* playThrough(
  game: Game,
  replay: Replay,
  file: string,
  stride: number,
): Generator<number, Play> {
  try {
    const opening = openHistory(game, replay, file, Match.replay);
    let opened = opening.next();
    for (let step = 1; !opened.done; step++, opened = opening.next()) {
      if (step % stride === 0) yield 0;
    }
    const play = opened.value;
    const steps = stepsTo(replay.end);
    const at = { tick: 0, commands: 0 };
    for (let step = 1; step <= steps; step++) {
      if (replay.log[at.commands]?.[0] === at.tick) at.commands++;
      else at.tick++;
      if (step % stride !== 0 && step < steps) continue;
      play.match.seek(at);
      yield step / steps;
    }
    return play;
  } catch (error) {
    if (!(error instanceof Divergence)) throw error;
    throw InputError.at({ file }, `the replay does not play as recorded: ${error.message}`);
  }
}

/** Has the game read its own parts of a replay, and makes a play of them. It pauses as `rehash` does. */
export function* openHistory<Data, Setup, State, Command, Event>(
  game: Game<Data, Setup, State, Command, Event>,
  replay: Replay,
  file: string,
  open: (
    rules: Rules<Setup, State, Command, Event>,
    history: MatchHistory<Setup, Command>,
  ) => Match<Setup, State, Command, Event>,
): Generator<void, Play<Data, Setup, State, Command, Event>> {
  const place = { file };
  if (replay.game !== game.id) {
    throw InputError.at(place, `this is a game of "${replay.game}", not of "${game.id}"`);
  }
  if (replay.rulesVersion > game.version) {
    throw InputError.at(
      place,
      `this needs version ${replay.rulesVersion} of the rules of ${game.id}, and this Gridwright ` +
        `has version ${game.version}. Open it with a newer one.`,
    );
  }
  const data = parseAt(place, "the level's data is wrong", () => game.parseData(replay.data));
  const setup = parseAt(place, 'the setup is wrong', () => game.parseSetup(replay.setup));
  if (!game.modesOf(data).includes(replay.mode)) {
    throw InputError.at(place, `the level has no mode "${replay.mode}"`);
  }
  const rules = game.rules(data);
  parseAt(place, 'the setup is wrong', () => {
    const isOfMode = Object.entries(game.setupFor(replay.mode) ?? {}).every(
      ([key, value]) => hashOf(value) === hashOf(Object(setup)[key]),
    );
    if (!isOfMode) throw new Error(`it is not that of the mode "${replay.mode}"`);
    rules.start(copy(setup), replay.seed);
  });
  if (replay.end.tick > (rules.clock?.hz ?? 0) * MOST_SECONDS) {
    throw InputError.at(place, `a replay may last 24 hours, not ${replay.end.tick} ticks`);
  }
  const log = replay.log.map(([tick, player, command], index) => ({
    tick,
    player,
    command: parseAt(place, `command ${index + 1} is wrong`, () => rules.parse(command)),
  }));
  const history = { ...replay, setup, log };
  // Only a digest is the same whatever the layout of the state.
  const hasOldHashes = replay.rulesVersion < game.version && !rules.digest;
  const match = open(rules, hasOldHashes ? yield* rehash(rules, history) : history);
  return { game, level: { id: replay.level, data }, mode: replay.mode, match };
}

/** A match trusts that its log and checks lie on one line of time, so a file must show it. */
function inOrder(replay: Replay): Replay {
  const { checks, end } = replay;
  const log = replay.log.map(([tick]) => ({ tick }));
  if (end.commands !== log.length) {
    throw new Error(`it should have ${end.commands} commands, and has ${log.length}`);
  }
  log.forEach(({ tick }, index) => {
    if (tick > (log[index + 1] ?? end).tick) {
      throw new Error(`command ${index + 1}, at tick ${tick}, is out of order`);
    }
  });
  checks.forEach(({ tick, commands }, index) => {
    const next = checks[index + 1] ?? end;
    if (!isOnLog({ tick, commands }, log) || tick > next.tick || commands > next.commands) {
      throw new Error(`the hash at tick ${tick} is out of order`);
    }
  });
  return replay;
}
