import type { FigureHeading } from 'gridwright/formats';
import { HEADING_X, HEADING_Y } from 'gridwright/grid';
import type { Battle } from '../../rules/battle.ts';
import { FLYING } from '../../rules/figures.ts';
import { nearestOf } from '../../rules/flight.ts';
import { headingOf } from '../figure.ts';

/** An enemy that walks straight up or down leans the way that it will turn next. */
export function headingOfEnemy(battle: Battle, enemy: number): FigureHeading {
  const { state, figures, castle, width } = battle;
  const x = state.enemies.x[enemy];
  const y = state.enemies.y[enemy];
  if (figures.gaits[state.enemies.kind[enemy]] === FLYING) {
    const goal = nearestOf(castle, x, y);
    return headingOf(goal.x + 0.5 - x, goal.y + 0.5 - y, goal.x + 1 < x);
  }
  const { headings } = battle.fieldOf(enemy);
  let cell = (y | 0) * width + (x | 0);
  const now = headings[cell];
  for (let ahead = 1; ahead < 16 && HEADING_X[headings[cell]] === 0; ahead++) {
    cell += HEADING_Y[headings[cell]] * width;
  }
  return headingOf(HEADING_X[now] ?? 0, HEADING_Y[now] ?? 0, HEADING_X[headings[cell]] < 0);
}
