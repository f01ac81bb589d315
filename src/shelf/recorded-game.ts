import { InputError, type Replay } from '../core/index.ts';
import { quote } from '../formats/index.ts';
import { onShelf, type ShelfEntry } from './shelf.ts';

/** The game that a replay is of. Throws `InputError` if it is not on the shelf. */
export function recordedGame({ game }: Replay, file: string, advice = ''): ShelfEntry {
  const entry = onShelf(game);
  if (!entry)
    throw InputError.at({ file }, `this Gridwright has no game named ${quote(game)}${advice}`);
  return entry;
}
