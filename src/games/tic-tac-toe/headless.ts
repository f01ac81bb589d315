import { ticTacToe } from './game.ts';

export const game = ticTacToe;
/** A board game's pack holds only its sound. */
export const readPack = async () => ({ levels: game.levels });
