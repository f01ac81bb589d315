import { it } from 'vitest';
import { useShelf } from '../browser/browser.fixture.ts';
import { expectNothingPilesUp } from '../browser/leaks.fixture.ts';

const visit = useShelf();

it.each(['towers/1', 'encore/stage', 'tactics/1', 'jumper/meadow', 'starfish-3d/reef'])(
  'piles nothing up when %s is entered and left 30 times',
  (path) => expectNothingPilesUp(visit, path),
);

it('piles nothing up when a board game is entered, played in and left 30 times', () =>
  expectNothingPilesUp(visit, 'dots/10x10', { keys: ['ArrowRight', 'Enter'] }));

it('piles nothing up in WebGL', () =>
  expectNothingPilesUp(visit, 'towers/1', { renderer: 'webgl' }));
