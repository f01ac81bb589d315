import { distance, length } from 'gridwright/math';
import { headingOf, SHOT_SPEED, type World } from './space.ts';

/** Turns to where the nearest rock will be, fires, and closes in on one that is far. */
export function pilot({ ship, rocks }: World) {
  if (rocks.length === 0) return {};
  const rock = rocks.reduce((a, b) => (distance(ship, b) < distance(ship, a) ? b : a));
  const range = distance(ship, rock);
  const flight = range / SHOT_SPEED;
  const [x, y] = [rock.x + rock.vx * flight - ship.x, rock.y + rock.vy * flight - ship.y];
  const heading = headingOf(ship);
  const aside = heading.x * y - heading.y * x;
  const isAhead = heading.x * x + heading.y * y > 0;
  const isAimed = isAhead && Math.abs(aside) < rock.radius;
  return {
    turn: isAimed ? 0 : Math.sign(aside) || 1,
    fire: isAhead,
    thrust: isAimed && range > 220 && length(ship.vx, ship.vy) < 120,
  };
}
