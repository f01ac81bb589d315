import { dots } from './game.ts';

export const game = dots;
/** A board game's pack holds only its sound. */
export const readPack = async () => ({ levels: game.levels });
