import { parseReplay, verifyReplay } from 'gridwright/core';
import { checkers } from '../../src/games/checkers/game.ts';
import { dots } from '../../src/games/dots/game.ts';
import { tactics } from '../../src/games/tactics/game.ts';
import { ticTacToe } from '../../src/games/tic-tac-toe/game.ts';
import { towers } from '../../src/games/towers/game.ts';

const examples = import.meta.glob('../../examples/*/rules.ts', { eager: true, import: 'game' });
const games = [
  towers,
  { ...towers, id: 'encore' },
  tactics,
  dots,
  checkers,
  ticTacToe,
  ...Object.values(examples),
  { ...examples['../../examples/starfish/rules.ts'], id: 'starfish-3d' },
];

export function verify(replay) {
  const game = games.find(({ id }) => id === replay.game);
  return verifyReplay(game, parseReplay(replay, 'replay'), 'replay');
}
