import { expect, it } from 'vitest';
import { checked } from '../../core/index.ts';
import { tallyOfRun, tallySchema } from './tally.ts';

it.each(['won', 'lost'])(
  'reads back the tally of a run that was %s with a score below 0',
  (outcome) => {
    const tally = tallyOfRun(outcome, { margin: -3, stage: -3, efforts: [], deaths: [] });
    expect(checked(tallySchema, JSON.parse(JSON.stringify(tally)))).toEqual(tally);
  },
);
