import { startPlay } from 'gridwright/core';
import { towers } from '../game.ts';
import { Battle } from '../rules/battle.ts';
import { firstStages } from '../rules/stages.ts';
import { waysThrough } from '../rules/ways.ts';
import { playWith, withData } from './bots.fixture.ts';

/** The sum of the lairs' distances to the castle. */
const wayOf = ({ match }) => match.rules.summary(match.state).way.reduce((a, b) => a + b);

/**
 * Spends all the gold on the cheapest tower, each time on the tile of the whole map that lengthens
 * the way most. Among equals it takes one on the way, so that it works through a level stretch.
 */
function buildGreedily(level) {
  const play = startPlay(towers, level, { mode: 'open' });
  const { match } = play;
  const { map } = level.data;
  const battle = Battle.of(level.data, match.state);
  const [cheapest] = firstStages(level.data.towers).toSorted((a, b) => a.cost - b.cost);
  const builds = map.rows.flatMap((row, y) =>
    [...row].map((_, x) => ({ type: 'build', at: [x, y], tower: cheapest.name })),
  );

  for (;;) {
    const walked = new Set(
      waysThrough(battle.field, map).flatMap((way) => way.map(({ x, y }) => `${x},${y}`)),
    );
    let best;
    let most = -1;
    for (const build of builds.filter((build) => !match.rules.refuse(match.state, 0, build))) {
      const field = battle.fieldWithTower(...build.at);
      const way = map.lairs.reduce((sum, lair) => sum + field.distance(...lair), 0);
      const score = way + (walked.has(`${build.at}`) ? 0.5 : 0);
      if (score > most) [best, most] = [build, score];
    }
    if (!best) return play;
    match.submit(best);
  }
}

/** The way that each builder makes before the first wave with this gold. */
export function waysWith(level, gold) {
  const funded = withData(level, { gold });
  return {
    maze: wayOf(playWith('maze', funded, { mode: 'open', ticks: 0 })),
    greedy: wayOf(buildGreedily(funded)),
  };
}
