import { readReplayLink } from 'gridwright/formats';
import { expect, it } from 'vitest';
import { storedLink, storedReplay } from './replays.fixture.ts';

// These stand for links that players have sent. If one fails, mend the code: never write it anew.
it.each(['towers-1-open-lost', 'tactics-6-campaign', 'checkers-8x8-kings-draw'])(
  'the link to %s still opens',
  (name) => {
    expect(readReplayLink(storedLink(name))).toEqual(storedReplay(name));
  },
);
