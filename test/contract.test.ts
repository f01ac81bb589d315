import { checkGame } from 'gridwright/testing';
import { expect, it } from 'vitest';
import { shippedPack } from '../src/cli/pack-folder.ts';
import { openPack } from '../src/shelf/open-pack.ts';
import { SHELF } from '../src/shelf/shelf.ts';

it.each(SHELF)(
  '$id keeps the contract, in each mode of its first and last level',
  async ({ id, kind }) => {
    const { game, contents } = await openPack(shippedPack(id), shippedPack);
    const steps = game.opponent || kind === 'board' ? 40 : 600;
    for (const level of new Set([contents.levels[0], contents.levels.at(-1)])) {
      for (const mode of game.modesOf(level.data))
        expect(() => checkGame(game, level, { mode, steps })).not.toThrow();
    }
  },
);
