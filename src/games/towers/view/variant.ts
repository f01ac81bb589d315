import { DIFFICULTIES, type Level, MODES, modesOf } from '../rules/level.ts';
import type { Setup } from '../rules/state.ts';

/** A way to play a level as one word, for an address and the store: `road`, `open-hard-endless`. */
export function variantName({ mode, difficulty = 'normal', endless }: Setup): string {
  return [
    mode,
    ...(difficulty === 'normal' ? [] : [difficulty]),
    ...(endless ? ['endless'] : []),
  ].join('-');
}

/** What a name asks for. Whatever it lacks, or the level does not offer, is as usual. */
export function setupNamed(name = '', level?: Level): Setup {
  const words = name.split('-');
  const modes = level ? modesOf(level.map) : MODES;
  const difficulty = DIFFICULTIES.find((known) => known !== 'normal' && words.includes(known));
  return {
    mode: modes.find((offered) => words.includes(offered)) ?? modes[0],
    ...(difficulty && { difficulty }),
    ...(words.includes('endless') && !level?.endless && { endless: true }),
  };
}
