import { serveCoach } from 'gridwright/board';
import { ticTacToe } from '../game.ts';

serveCoach(ticTacToe, self);
