import { boardGame } from 'gridwright/board';
import { mind } from './bots/mind.ts';
import { board } from './rules/rules.ts';

export const checkers = boardGame({
  id: 'checkers',
  version: 1,
  levels: [{ id: '8x8', data: {} }],
  parseData: () => ({}),
  board,
  mind,
});
