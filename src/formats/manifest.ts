import { InputError, type Problems } from '../core/index.ts';
import { field } from './catalog/field.ts';
import { readCatalog } from './catalog/read-catalog.ts';
import type { Pack } from './pack.ts';
import { suggest } from './suggest.ts';
import { unknownWord } from './wording.ts';

/** What a pack says of itself. */
export interface Manifest {
  readonly name?: string;
  /** The id of the game whose rules read the pack, in lower case. */
  readonly game: string;
  readonly title?: string;
  readonly author?: string;
  /** One line on what the game is. */
  readonly about?: string;
}

const MANIFEST = 'pack.txt';

export const PACK = {
  kind: 'pack',
  most: 1,
  properties: {
    game: field.name().optional(),
    title: field.text().optional(),
    author: field.text().optional(),
    about: field.text().optional(),
  },
};

const TELLTALES = [
  { file: 'towers.txt', game: 'towers' },
  { file: 'battles.txt', game: 'tactics' },
];

/**
 * Reads `pack.txt`, whose `game` must be one of `games`. Without one, the pack's files tell the game.
 * Its faults go to `problems`, so that the other files can still be read.
 *
 * @throws {InputError} with all of `problems`, if the game cannot be told.
 */
export function readManifest(pack: Pack, games: readonly string[], problems: Problems): Manifest {
  const file = problems.attempt(() => pack.find(MANIFEST));
  const entry = file && readCatalog(file, PACK, problems).at(0);
  const { game: named, title, author, about } = entry?.values ?? {};
  const isKnown = named !== undefined && games.includes(named);
  if (entry && named !== undefined && !isKnown) {
    problems.error(entry.placeOf('game'), unknownWord(named, 'a game', games));
  }
  const game = isKnown ? named : (named && suggest(named, games)) || guessGame(pack, problems);
  return { name: entry?.name, game, title, author, about };
}

function guessGame(pack: Pack, problems: Problems): string {
  const names = pack.namesEndingIn('.txt');
  const found = TELLTALES.filter(({ file }) => names.includes(file));
  if (found.length === 1) return found[0].game;
  const files = TELLTALES.map(({ file }) => file);
  const has = found.length === 0 ? `neither ${files.join(' nor ')}` : `both ${files.join(' and ')}`;
  problems.error(
    { file: MANIFEST },
    `the pack has ${has}, so its game is unknown; it needs one of them, or a ${MANIFEST} with a line such as "game towers"`,
  );
  throw new InputError(problems.list);
}
