import { existsSync } from 'node:fs';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import {
  type Appraiser,
  type Game,
  InputError,
  type PackContents,
  type Problems,
} from '../core/index.ts';
import { decodeText, type Pack } from '../formats/index.ts';
import { parseJson } from '../formats/internal.ts';
import { readUserFile } from './files.ts';
import { isInside, realPathOf } from './pack-folder.ts';

/** What a project's rules export as `game`. */
export type ProjectGame = Game &
  PackContents & {
    readonly appraiser?: Appraiser;
    /** If its levels may come from the folder `pack`. */
    readPack?(pack: Pack, problems: Problems): Promise<PackContents>;
  };

/** The file of a project's rules, which its package.json names. Nothing if the folder is no project. */
export function rulesFileOf(folder: string): string | undefined {
  const file = join(folder, 'package.json');
  if (!existsSync(file)) return undefined;
  const { gridwright } = Object(parseJson(decodeText(readUserFile(file).bytes, file), file));
  const { rules } = Object(gridwright);
  return typeof rules === 'string' ? join(folder, rules) : undefined;
}

let loaded: string | undefined;

/** What a project's rules have thrown or made the engine throw, at the last line of theirs that ran. */
export function blameProject(error: unknown): InputError | undefined {
  if (loaded === undefined || !(error instanceof Error)) return undefined;
  const folder = realPathOf(dirname(loaded));
  for (const [, place, line] of error.stack?.matchAll(/(?:\(|at )([^(\n]+):(\d+):\d+\)?$/gm) ??
    []) {
    const file = place.startsWith('file:') ? fileURLToPath(place) : place;
    if (isAbsolute(file) && isInside(folder, realPathOf(file)) && !file.includes('node_modules'))
      return InputError.at({ file, line: Number(line) }, error.message);
  }
  return InputError.at({ file: loaded }, error.message);
}

/** Unlike a pack, a project is code, and this runs it. */
export async function loadProject(file: string): Promise<ProjectGame> {
  const { register } = await import('tsx/esm/api');
  register({ tsconfig: false });
  loaded = file;
  const { game } = await import(pathToFileURL(resolve(file)).href).catch(
    (error: NodeJS.ErrnoException) => {
      const lacksEngine =
        error.code === 'ERR_MODULE_NOT_FOUND' && error.message.includes("'gridwright'");
      throw InputError.at(
        { file },
        lacksEngine
          ? 'run "npm install" in the project first'
          : `cannot be loaded: ${error.message}`,
      );
    },
  );
  if (
    typeof game?.rules === 'function' &&
    (game.levels?.length > 0 || game.readPack) &&
    game.bots?.length > 0
  )
    return game;
  throw InputError.at(
    { file },
    'this has to export a `game` with `rules`, `levels` and `bots`, as `arcadeGame` makes one',
  );
}
