import { type Appraiser, verdict } from '../core/index.ts';

/** An action game is weighed by its score alone: that of its wins, and that at which it is lost. */
export function appraiserOf<State>(
  scoreOf: (state: State) => number,
): Appraiser<string, unknown, State> {
  return {
    wordsFor: () => ({ margin: 'score', stage: 'score', deaths: '', cost: '', per: '' }),
    kindsIn: () => [],
    watch:
      ({ match }) =>
      () => {
        const score = Math.round(scoreOf(match.state));
        return {
          margin: verdict(match.outcome) === 'won' ? score : 0,
          stage: score,
          efforts: [],
          deaths: [],
        };
      },
    outline: () => ({ width: 0, cells: [] }),
  };
}
