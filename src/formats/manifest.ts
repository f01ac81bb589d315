import { InputError, Problems } from '../core/index.ts';
import { field } from './catalog/field.ts';
import { readCatalog } from './catalog/read-catalog.ts';
import type { Pack } from './pack.ts';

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

const PACK = {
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
 * Reads `pack.txt`. Without it, or without a `game` in it, the pack's files tell the game.
 *
 * @throws {InputError} if the file has errors or the game cannot be told.
 */
export function readManifest(pack: Pack): Manifest {
  const file = pack.find(MANIFEST);
  if (!file) return { game: guessGame(pack) };
  const problems = new Problems();
  const [entry] = readCatalog(file, PACK, problems);
  problems.throwIfErrors();
  const { game = guessGame(pack), title, author, about } = entry.values;
  return { name: entry.name, game, title, author, about };
}

function guessGame(pack: Pack): string {
  const found = TELLTALES.filter(({ file }) => pack.find(file));
  if (found.length === 1) return found[0].game;
  const files = TELLTALES.map(({ file }) => file);
  const has = found.length === 0 ? `neither ${files.join(' nor ')}` : `both ${files.join(' and ')}`;
  throw InputError.at(
    { file: MANIFEST },
    `the pack has ${has}, so its game is unknown; it needs one of them, or a ${MANIFEST} with a line such as "game towers"`,
  );
}
