import type { Battle } from '../rules/battle.ts';
import type { Command } from '../rules/commands.ts';
import { nearestOf } from '../rules/flight.ts';
import { TICKS_PER_SECOND } from '../rules/level.ts';
import { refuseRally } from '../rules/squads.ts';
import { routesOf } from './routes.ts';

const TICKS_BETWEEN_ROUNDS = 5 * TICKS_PER_SECOND;

/** Sends back to the way the squads that it has moved away from. */
export function wantedRallies(battle: Battle): Command[] {
  const { towers, tick } = battle.state;
  if (tick % TICKS_BETWEEN_ROUNDS !== 0 || !towers.some(({ squad }) => squad)) return [];
  const { road, shortcut } = routesOf(battle);
  const ways = [...road, ...shortcut];

  return towers.flatMap((tower): Command[] => {
    const { squad } = tower;
    if (!squad || ways.some((way) => way.some(({ x, y }) => x === squad.x && y === squad.y))) {
      return [];
    }
    const posts = ways.flat().filter(({ x, y }) => !refuseRally(battle, tower, [x, y]));
    if (posts.length === 0) return [];
    const { x, y } = nearestOf(posts, tower.x + 0.5, tower.y + 0.5);
    return [{ type: 'rally', at: [tower.x, tower.y], to: [x, y] }];
  });
}
