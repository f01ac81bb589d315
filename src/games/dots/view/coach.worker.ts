import { serveCoach } from 'gridwright/board';
import { dots } from '../game.ts';

serveCoach(dots, self);
