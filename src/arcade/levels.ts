import { checked, type PackContents, type Problems } from '../core/index.ts';
import type { Pack } from '../formats/index.ts';
import type { ArcadeRules } from './contract.ts';
import type { Controls } from './controls.ts';

type Given<Level> = Pick<ArcadeRules<unknown, Controls, Level>, 'levels' | 'levelSchema'>;

/** The parts of a game that list, read and check its levels. */
export function levelsOf<Level>({ levels: given, levelSchema }: Given<Level>) {
  if (typeof given === 'function' && !levelSchema)
    throw new TypeError('Levels that are read from a pack need a "levelSchema".');
  const listed = (all: Readonly<Record<string, Level>>) =>
    Object.entries(all).map(([id, data]) => ({
      id,
      data: levelSchema ? checked(levelSchema, data) : data,
    }));
  // A game that gives no levels has `null` for their type.
  const levels = typeof given === 'function' ? [] : listed(given ?? { 1: null as Level });

  return {
    levels,
    async readPack(pack: Pack, problems: Problems): Promise<PackContents<Level>> {
      if (typeof given !== 'function') return { levels };
      const read = await given(pack, problems);
      if (problems.errors === 0 && Object.keys(read).length === 0)
        problems.error(
          { file: 'pack.txt' },
          "the pack has no level; name its files as the game's own pack does",
        );
      problems.throwIfErrors();
      return { levels: listed(read) };
    },
    parseData(input: unknown): Level {
      if (levelSchema) return checked(levelSchema, input);
      const same = levels.find(({ data }) => JSON.stringify(data) === JSON.stringify(input));
      if (same) return same.data;
      throw new Error('the game has no such level now, and no "levelSchema" to check another by');
    },
  };
}
