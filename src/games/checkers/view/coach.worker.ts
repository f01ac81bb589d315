import { serveCoach } from 'gridwright/board';
import { checkers } from '../game.ts';

serveCoach(checkers, self);
