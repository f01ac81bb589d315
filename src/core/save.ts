import * as z from 'zod/mini';
import { checked, parseAt } from './checked.ts';
import type { Game } from './game.ts';
import { Hasher } from './hash.ts';
import { Match } from './match.ts';
import type { Play } from './play.ts';
import { openHistory, parseReplay, recordReplay } from './replay.ts';
import { deserialise, serialise } from './serialise.ts';
import { checkFormat } from './versioned.ts';

const FORMAT = { noun: 'saved game', name: 'gridwright-save', version: 1 } as const;

const saveSchema = z.object({
  format: z.literal(FORMAT.name),
  version: z.literal(FORMAT.version),
  replay: z.unknown(),
  /** The serialised state, as JSON text. */
  snapshot: z.string(),
  /** No schema knows a game's state, so damage to it is found by this. */
  checksum: z.string(),
});

/** A play under way, as JSON: a snapshot to go on from, and the replay that led there. */
export type Save = z.infer<typeof saveSchema>;

export function recordSave(play: Play): Save {
  const snapshot = JSON.stringify(serialise(play.match.state));
  return {
    format: FORMAT.name,
    version: FORMAT.version,
    replay: recordReplay(play),
    snapshot,
    checksum: checksumOf(snapshot),
  };
}

/** Goes on from a save's snapshot, without playing its log. Throws `InputError`. */
export function resumeSave<Data, Setup, State, Command, Event>(
  game: Game<Data, Setup, State, Command, Event>,
  input: unknown,
  file: string,
): Play<Data, Setup, State, Command, Event> {
  checkFormat(FORMAT, input, file);
  return parseAt({ file }, 'the saved game is damaged', () => {
    const { replay, snapshot, checksum } = checked(saveSchema, input);
    if (checksumOf(snapshot) !== checksum) throw new Error('its checksum does not match');
    const state = deserialise(JSON.parse(snapshot)) as State;
    return openHistory(game, parseReplay(replay, file), file, (rules, history) =>
      Match.resume(rules, history, state),
    );
  });
}

function checksumOf(snapshot: string): string {
  return new Hasher().text(snapshot).finish();
}
