import { it } from 'vitest';
import { useShelf } from './browser.fixture.ts';
import { expectNothingPilesUp } from './leaks.fixture.ts';

const visit = useShelf();

// test/long has the other kinds of game.
it('piles nothing up when a game is entered and left 30 times', () =>
  expectNothingPilesUp(visit, 'rain/1', { keys: ['ArrowLeft'] }));
