import { checkers } from './game.ts';

export const game = checkers;
/** A board game's pack holds only its sound. */
export const readPack = async () => ({ levels: game.levels });
