import { parseReplay, verifyReplay } from 'gridwright/core';
import { checkers } from '../../src/games/checkers/game.ts';
import { dots } from '../../src/games/dots/game.ts';
import { tactics } from '../../src/games/tactics/game.ts';
import { ticTacToe } from '../../src/games/tic-tac-toe/game.ts';
import { towers } from '../../src/games/towers/game.ts';

export function verify(replay) {
  const game = [towers, tactics, dots, checkers, ticTacToe].find(({ id }) => id === replay.game);
  return verifyReplay(game, parseReplay(replay, 'replay'), 'replay');
}
