import * as z from 'zod/mini';
import { checked, parseAt } from './checked.ts';
import type { Game } from './game.ts';
import { Hasher } from './hash.ts';
import { Divergence, type HashCheck, isOnLog } from './history.ts';
import { Match } from './match.ts';
import type { Play } from './play.ts';
import { InputError } from './problem.ts';
import { checkSchema, openHistory, parseReplay, writeReplay } from './replay.ts';
import { deserialise, serialise } from './serialise.ts';
import { checkFormat } from './versioned.ts';

const FORMAT = { noun: 'saved game', name: 'gridwright-save', version: 1 } as const;

const NO_STATE = 'its snapshot is not a state of this game';

const saveSchema = z.object({
  format: z.literal(FORMAT.name),
  version: z.literal(FORMAT.version),
  replay: z.looseObject({ data: z.unknown() }),
  playhead: checkSchema,
  /** The state at the playhead, serialised, as JSON text. */
  snapshot: z.string(),
  /** Of the snapshot and the level's data. No schema knows a game's state, so this finds damage. */
  checksum: z.string(),
});

/** A play under way, as JSON: a snapshot to go on from, and the replay that it is a moment of. */
export type Save = z.infer<typeof saveSchema>;

/** What lies ahead of the playhead is saved too, so looking at the past loses nothing. */
export function recordSave(play: Play): Save {
  const { match, level } = play;
  const snapshot = JSON.stringify(serialise(match.state));
  return {
    format: FORMAT.name,
    version: FORMAT.version,
    replay: writeReplay(play, match.history('end')),
    playhead: { ...match.now, hash: match.hash() },
    snapshot,
    checksum: checksumOf(snapshot, level.data),
  };
}

/** Goes on from a save's snapshot. Throws `InputError`, but not for a damaged log alone. */
export function resumeSave<Data, Setup, State, Command, Event>(
  game: Game<Data, Setup, State, Command, Event>,
  input: unknown,
  file: string,
): Play<Data, Setup, State, Command, Event> {
  function resume(recorded: unknown, playhead: HashCheck, snapshot: string) {
    const replay = parseReplay(recorded, file);
    return openHistory(game, replay, file, (rules, history) => {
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
      match.seek(playhead);
      return match;
    });
  }

  return parseAt({ file }, 'the saved game is damaged', () => {
    const save = checkFormat(FORMAT, input, file);
    const { replay, playhead, snapshot, checksum } = checked(saveSchema, save);
    if (checksumOf(snapshot, replay.data) !== checksum)
      throw new Error('its checksum does not match');
    try {
      return resume(replay, playhead, snapshot);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const end = { ...playhead, commands: 0 };
      return resume({ ...replay, log: [], checks: [], end }, end, snapshot);
    }
  });
}

function checksumOf(snapshot: string, data: unknown): string {
  return new Hasher().text(snapshot).text(JSON.stringify(data)).finish();
}
