import { cellOf, middleOf, type Situation } from 'gridwright/arcade';
import { chooseTarget } from 'gridwright/behaviour';
import { flowField, Grid } from 'gridwright/grid';
import { distance, type Point } from 'gridwright/math';
import { facingOf, HEARTS, type Level, tilesOf, type World } from './world.ts';

const WAYS = {
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
};

/** Strikes what is near. Else it gathers coins, buys the key, and makes for the treasure. */
export function bot(world: World, { level }: Situation<Level>) {
  const { hero, bats, bushes } = world;
  if (hero.swing > 0) return {};
  const near = [
    ...bats.filter((bat) => distance(bat, hero) < (bat.state === 'chase' ? 135 : 95)),
    ...bushes.filter((bush) => distance(bush, hero) < 95),
  ];
  const foe = chooseTarget(near, (one) => -distance(one, hero));
  if (foe) return { move: WAYS[facingOf({ x: foe.x - hero.x, y: foe.y - hero.y })], swing: true };

  const { at } = tilesOf(level, [world.shopkeeper, ...(world.hasKey ? [] : world.gates)]);
  const grid = Grid.from(level.rows[0].length, level.rows.length, (x, y) => !at(x, y));
  const here = cellOf(level, hero);
  const goals = goalsOf(world).map((goal) => cellOf(level, goal));
  const next = middleOf(level, flowField(grid, goals).next(here.x, here.y) ?? here);
  const key = (gap: number) => (Math.abs(gap) < 10 ? 0 : Math.sign(gap));
  return { move: { x: key(next.x - hero.x), y: key(next.y - hero.y) } };
}

function goalsOf(world: World): Point[] {
  const hearts = world.lives < HEARTS ? world.hearts : [];
  const key = world.wares.find(({ item }) => item === 'key');
  if (!key) return [world.treasure, ...hearts];
  return world.purse >= key.price ? [key] : [...world.coins, ...world.bats, ...hearts];
}
