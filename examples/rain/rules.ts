import { arcadeGame } from 'gridwright/arcade';
import { approach, randomBetween } from 'gridwright/math';
import { type Circle, keepWithin, touches } from 'gridwright/physics';

export const FIELD = { x: 0, y: 0, width: 800, height: 480 };
const [GROUND, FALL, RUN] = [452, 200, 620];

export const game = arcadeGame({
  id: 'rain',
  controls: { move: 'axis', aim: 'pointer' },
  start: () => ({
    bucket: { x: 400, y: 400, halfWidth: 34, halfHeight: 10 },
    drops: [] as Circle[],
    wait: 0,
    caught: 0,
    lives: 5,
  }),
  tick(world, { input, random, seconds, time, emit }) {
    const { bucket } = world;
    const step = RUN * seconds;
    bucket.x = approach(bucket.x, input.aim?.x ?? bucket.x + input.move * step, step);
    keepWithin(bucket, FIELD);

    world.wait -= seconds;
    if (world.wait <= 0) {
      world.drops.push({ x: randomBetween(random, 30, 770), y: 20, radius: 11 });
      world.wait = 1.2 / (1 + time / 40);
    }
    world.drops = world.drops.filter((drop) => {
      drop.y += FALL * seconds;
      const isCaught = touches(drop, bucket);
      if (!isCaught && drop.y < GROUND) return true;
      if (isCaught) world.caught++;
      else world.lives--;
      emit(isCaught ? 'caught' : 'missed', drop);
      return false;
    });
  },
  outcome: ({ lives }) => (lives <= 0 ? 'lost' : undefined),
  score: ({ caught }) => caught,
  bot: ({ drops, bucket }) => ({ aim: { x: drops.find(({ y }) => y < 420)?.x ?? bucket.x, y: 0 } }),
});
