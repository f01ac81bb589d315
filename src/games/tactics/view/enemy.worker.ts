import { serveOpponent } from 'gridwright/core';
import { tactics } from '../game.ts';

serveOpponent(tactics, self);
