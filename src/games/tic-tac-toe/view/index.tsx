import { boardView } from 'gridwright/board-ui';
import { ticTacToe } from '../game.ts';
import { Biscuit } from './biscuit.tsx';
import { Board } from './board.tsx';
import { MESSAGES } from './messages/index.ts';
import './board.css';

export const { Screen, Watch } = boardView({
  game: ticTacToe,
  messages: MESSAGES,
  Board,
  Token: Biscuit,
  colours: ['red', 'blue'],
  showcase: ['4', '1', '0', '8', '6', '3'],
  startWorker: () => new Worker(new URL('./coach.worker.ts', import.meta.url), { type: 'module' }),
  nameMove: (cell, t) => t('cell', { cell }),
  soundOf: ({ scored }) => (scored > 0 ? 'line' : undefined),
});
