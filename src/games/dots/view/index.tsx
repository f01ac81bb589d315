import { boardView } from 'gridwright/board-ui';
import { legalMoves } from 'gridwright/search';
import { dots } from '../game.ts';
import { Dots } from '../rules/position.ts';
import type { State } from '../rules/state.ts';
import { Board } from './board.tsx';
import { nameLine } from './lines.ts';
import { MESSAGES } from './messages/index.ts';
import { SizePicker } from './size-picker.tsx';
import { Tile } from './tile.tsx';
import './board.css';
import './size-picker.css';

export const { Screen, Watch } = boardView({
  game: dots,
  messages: MESSAGES,
  Board,
  Token: Tile,
  LevelPicker: SizePicker,
  showcase: 'H0,0 V0,0 H1,0 V3,2 H0,1 V1,0 H2,3 V2,0 H1,1 V2,2 H2,2 V0,1 H0,3 H1,2 V3,0'.split(' '),
  startWorker: () => new Worker(new URL('./coach.worker.ts', import.meta.url), { type: 'module' }),
  nameMove: nameLine,
  soundOf: ({ scored }) => (scored > 0 ? 'box' : undefined),
  lessonFor,
});

function lessonFor(state: State) {
  const position = new Dots(state);
  const { paper } = position;
  if (state.lines.length < 2) return 'lesson';
  if (paper.takeable > 0) return 'lesson.take';
  return legalMoves(position).some((line) => paper.isSafe(line)) ? 'lesson.third' : 'lesson.chain';
}
