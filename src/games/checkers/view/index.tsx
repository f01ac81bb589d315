import { type Moved, moveNames } from 'gridwright/board';
import { boardView } from 'gridwright/board-ui';
import { checkers } from '../game.ts';
import { readPdn, writePdn } from '../rules/pdn.ts';
import { Checkers } from '../rules/position.ts';
import type { State } from '../rules/state.ts';
import { Board } from './board.tsx';
import { MESSAGES } from './messages/index.ts';
import { Piece } from './piece.tsx';
import { isJump, pieceOn, routeNamed } from './routes.ts';
import './board.css';
import './piece.css';

const SHOWCASE =
  '11-15 23-19 8-11 22-17 4-8 17-13 15-18 24-20 11-15 28-24 8-11 26-23 9-14 31-26 6-9 13x6 2x9 26-22';

export const { Screen, Watch } = boardView({
  game: checkers,
  messages: MESSAGES,
  Board,
  Token: Piece,
  colours: ['red', 'ivory'],
  showcase: SHOWCASE.split(' '),
  notation: { name: 'PDN', read: readPdn, write: writePdn },
  startWorker: () => new Worker(new URL('./coach.worker.ts', import.meta.url), { type: 'module' }),
  soundOf,
  lessonFor,
  endingOf(state) {
    const { ending } = new Checkers(state);
    return ending === 'blocked' || ending === 'repetition' ? ending : undefined;
  },
});

function soundOf({ move, scored }: Moved, before: State, after: State): string | undefined {
  const route = routeNamed(move);
  const wasKing = pieceOn(before, route[0])?.isKing;
  if (!wasKing && pieceOn(after, route[route.length - 1])?.isKing) return 'crown';
  return scored > 0 ? 'capture' : undefined;
}

function lessonFor(state: State) {
  const position = new Checkers(state);
  if (moveNames(position).some(isJump)) return 'lesson.jump';
  if (position.own & position.kings) return 'lesson.king';
  return state.taken[0] + state.taken[1] > 0 ? 'lesson.crown' : 'lesson';
}
