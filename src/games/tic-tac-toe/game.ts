import { boardGame } from 'gridwright/board';
import { mind } from './bots/mind.ts';
import { board } from './rules/rules.ts';

export const ticTacToe = boardGame({
  id: 'tic-tac-toe',
  version: 1,
  levels: [{ id: '3x3', data: {} }],
  parseData: () => ({}),
  board,
  mind,
});
