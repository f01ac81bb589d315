import * as z from 'zod/mini';
import { checked, parseAt } from './checked.ts';
import type { Game } from './game.ts';
import { Hasher } from './hash.ts';
import { Divergence, type HashCheck, isOnLog } from './history.ts';
import { Match } from './match.ts';
import type { Play } from './play.ts';
import { InputError } from './problem.ts';
import { checkSchema, openHistory, parseReplay, type Replay, writeReplay } from './replay.ts';
import { deserialise, serialise } from './serialise.ts';
import { checkFormat } from './versioned.ts';

const FORMAT = { noun: 'saved game', name: 'gridwright-save', version: 1 } as const;

const NO_STATE = 'its snapshot is not a state of this game';

const saveSchema = z.object({
  format: z.literal(FORMAT.name),
  version: z.literal(FORMAT.version),
  replay: z.looseObject({ data: z.unknown() }),
  playhead: checkSchema,
  snapshot: z.string(),
  checksum: z.string(),
  lostLog: z.optional(z.boolean()),
});

/** A play under way, to be stored whole as JSON and handed to `resumeSave`. */
export interface Save {
  /** @internal */
  readonly format: string;
  /** Of the format. */
  readonly version: number;
  /** @internal What the playhead is a moment of. */
  readonly replay: Replay;
  /** @internal */
  readonly playhead: HashCheck;
  /** @internal The state at the playhead, serialised, as JSON text. */
  readonly snapshot: string;
  /** @internal */
  readonly checksum: string;
  /** @internal */
  readonly lostLog?: boolean;
}

/** Those that went on from a snapshot alone, so that their log does not lead to their state. */
const withLostLog = new WeakSet<object>();

/** What lies ahead of the playhead is saved too, so looking at the past loses nothing. */
export function recordSave(play: Play): Save {
  const { match } = play;
  const contents = {
    replay: writeReplay(play, match.history('end')),
    playhead: { ...match.now, hash: match.hash() },
    snapshot: JSON.stringify(serialise(match.state)),
  };
  return {
    format: FORMAT.name,
    version: FORMAT.version,
    ...contents,
    checksum: checksumOf(contents),
    ...(withLostLog.has(match) && { lostLog: true }),
  };
}

/** Goes on from a save's snapshot. Throws `InputError`, but not for a damaged log alone. One of older rules is rebuilt from its log. */
export function resumeSave<Data, Setup, State, Command, Event>(
  game: Game<Data, Setup, State, Command, Event>,
  input: unknown,
  file: string,
): Play<Data, Setup, State, Command, Event> {
  function resume(recorded: unknown, { playhead, snapshot, lostLog }: Omit<Save, 'replay'>) {
    const replay = parseReplay(recorded, file);
    if (lostLog && replay.rulesVersion < game.version) {
      throw new Error('it is of older rules, and has lost its log');
    }
    const opening = openHistory(game, replay, file, (rules, history) => {
      if (!isOnLog(playhead, history.log) || playhead.tick > history.end.tick) {
        throw InputError.at({ file }, 'the playhead is not on the log');
      }
      if (replay.rulesVersion === game.version) {
        try {
          return Match.resume(rules, history, playhead, deserialise(JSON.parse(snapshot)) as State);
        } catch (cause) {
          // With no schema to check it by, another shape only shows when the game hashes it.
          throw cause instanceof Divergence ? cause : new Error(NO_STATE, { cause });
        }
      }
      // Older rules may have laid their state out otherwise, but their commands still play.
      const match = Match.replay(rules, history);
      match.seek(history.end);
      match.seek(playhead);
      return match;
    });
    for (;;) {
      const { done, value } = opening.next();
      if (done && lostLog) withLostLog.add(value.match);
      if (done) return value;
    }
  }

  return parseAt({ file }, 'the saved game is damaged', () => {
    const save = checked(saveSchema, checkFormat(FORMAT, input, file));
    if (checksumOf(save) !== save.checksum) throw new Error('its checksum does not match');
    const { replay, playhead } = save;
    try {
      return resume(replay, save);
    } catch (error) {
      // A save of older rules has nothing but its log.
      if (!(error instanceof InputError) || replay.rulesVersion !== game.version) throw error;
      const end = { ...playhead, commands: 0 };
      const logless = { ...replay, log: [], checks: [], end };
      return resume(logless, { ...save, playhead: end, lostLog: true });
    }
  });
}

/** Covers what a play goes on from, as no schema can tell damage there. The log has its own hashes. */
export function checksumOf(save: {
  readonly replay: Partial<Record<keyof Replay, unknown>>;
  readonly playhead: HashCheck;
  readonly snapshot: string;
}): string {
  const { level, mode, data, setup, seed } = save.replay;
  const { tick, commands, hash } = save.playhead;
  const rest = JSON.stringify([level, mode, data, setup, seed, tick, commands, hash]);
  return new Hasher().text(save.snapshot).text(rest).finish();
}
