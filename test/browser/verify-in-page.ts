import { parseReplay, verifyReplay } from 'gridwright/core';
import { tactics } from '../../src/games/tactics/game.ts';
import { towers } from '../../src/games/towers/game.ts';

export const verify = (replay) =>
  verifyReplay({ towers, tactics }[replay.game], parseReplay(replay, 'replay'), 'replay');
