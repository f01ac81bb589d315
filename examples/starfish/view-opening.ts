import type { Scene } from 'gridwright/arcade-ui';
import {
  type Action,
  EASE,
  remove,
  repeat,
  sequence,
  together,
  tween,
  wait,
} from 'gridwright/stage';
import type { World } from './rules.ts';

/** A current carries off the crab's starfish, each to where the turtle will find it. */
export function opening(scene: Scene, { sharks, turtle, starfish }: World): Action | undefined {
  // Only the first sea is safe enough for the crab.
  if (sharks.length > 0) return undefined;
  const home = { x: turtle.x + 140, y: turtle.y - 20 };
  const crab = scene.actor('crab', home);
  const scatter = starfish.map((place, at) => {
    const turn = (2 * Math.PI * at) / starfish.length;
    const star = scene.actor('starfish', {
      x: home.x + 78 * Math.cos(turn),
      y: home.y + 72 * Math.sin(turn),
    });
    star.scale.set(0.65);
    const flight = together(
      tween(star, { x: place.x, y: place.y, rotation: 4 * Math.PI }, 1.8),
      tween(star.scale, { x: 1, y: 1 }, 1.8),
    );
    return sequence(wait(0.1 * at), flight);
  });
  const hop = sequence(
    tween(crab, { y: home.y - 16 }, 0.2, EASE.out),
    tween(crab, { y: home.y }, 0.2, EASE.in),
  );
  const fret = sequence(
    tween(crab, { rotation: 0.25 }, 0.12),
    tween(crab, { rotation: -0.25 }, 0.12),
  );
  return sequence(
    scene.saying('story.calm', sequence(repeat(hop, 4), wait(1))),
    scene.saying('story.current', together(...scatter, repeat(fret, 11))),
    scene.saying(
      'story.plea',
      sequence(tween(crab, { x: turtle.x + 90, rotation: 0 }, 0.6), wait(2)),
    ),
    tween(crab, { x: home.x + 60, alpha: 0 }, 0.5),
    ...scene.actors.children.map(remove),
  );
}
