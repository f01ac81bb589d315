import { parseReplay, verifyReplay } from 'gridwright/core';
import { towers } from '../../src/games/towers/game.ts';

export const verify = (replay) => verifyReplay(towers, parseReplay(replay, 'replay'), 'replay');
