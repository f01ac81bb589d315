import { type Appraiser, verdict } from '../core/index.ts';
import { HZ, scoreOf } from './contract.ts';

/** An action game is weighed by its score alone: that of its wins, and that at which it is lost. */
export const APPRAISER: Appraiser = {
  isByScore: true,
  mostTicks: 10 * 60 * HZ,
  wordsFor: () => ({ margin: 'mean score, if won', stage: 'score', deaths: '', cost: '', per: '' }),
  kindsIn: () => [],
  watch: (play) => () => {
    const score = Math.round(scoreOf(play));
    return {
      margin: verdict(play.match.outcome) === 'won' ? score : 0,
      stage: score,
      efforts: [],
      deaths: [],
    };
  },
  outline: () => ({ width: 0, cells: [] }),
};
