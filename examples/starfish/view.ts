import { arcadeView, type Scene } from 'gridwright/arcade-ui';
import { clamp, contains, distance, length, type Point, widen } from 'gridwright/math';
import type { Emitter } from 'gridwright/stage';
import { game, isHidden, signNear, type World } from './rules.ts';
import { TILE } from './seas.ts';
import { frame } from './view-frame.ts';

const WAKE: Emitter = {
  picture: 'bubble',
  rate: 12,
  life: 0.9,
  reach: [35, 70],
  angle: [2.7, 3.6],
  size: [0.3, 0.7],
};
const FIZZ: Emitter = { picture: 'bubble', count: 9, life: 0.6, reach: [30, 70], size: [0.4, 1] };
const GLEE: Emitter = { ...FIZZ, picture: 'spark', spin: [-4, 4], tints: [0xffe27a, 0xffffff] };
const SHADOW = { tint: 0x06304a, alpha: 0.25 };
const [SHORE, SAND] = [90, 400];

export const view = arcadeView(game, {
  ...frame,
  draw(scene, world, { level }) {
    const { turtle, sharks } = world;
    scene.follow(turtle, widen(world.sea, SHORE));
    const sway = (rate: number, { x, y }: Point) => Math.sin(scene.time * rate + x + 2 * y);
    drawFloor(scene, world, level.floor);
    for (const rock of world.rocks)
      scene.draw((rock.x + rock.y) % 300 ? 'rock' : 'rock-grown', rock);
    for (const sign of world.signs) scene.draw('sign', sign);
    // In the cutscene, actors play the starfish.
    const starfish = scene.actors.children.length > 0 ? [] : world.starfish;
    for (const one of starfish) scene.draw('starfish', one, { rotation: 0.25 * sway(2, one) });

    drawTurtle(scene, world);
    for (const weed of world.weeds) {
      const alpha = isHidden(world) && distance(weed, turtle) < TILE ? 0.75 : 1;
      scene.draw('weed', weed, { rotation: 0.1 * sway(1.6, weed), alpha });
    }
    for (const shark of sharks) {
      const { x, y, angle } = scene.where(shark);
      const rotation = angle + 0.09 * sway(shark.hunts ? 14 : 5, shark.home);
      scene.draw('shark', { x: x + 10, y: y + 18 }, { ...SHADOW, rotation });
      scene.draw('shark', shark, { rotation });
      if (shark.hunts) scene.text('!', { x, y: y - 52 }, 40, { tint: 0xff6a55 });
    }
    drawCompass(scene, turtle, starfish);
    const sign = signNear(world);
    if (sign) scene.say(`sign.${sign.mark}`);
  },
  on: {
    found(scene, { at }) {
      scene.burst(GLEE, at);
      scene.float('+100', at, 0xffe27a);
    },
    bumped: (scene, { at }) => scene.burst(FIZZ, at, 4),
    bitten(scene, { at }) {
      scene.burst(FIZZ, at, 18);
      scene.shake(12);
    },
  },
});

function drawFloor(scene: Scene, { sea }: World, colour: number): void {
  const { x, y, width, height } = widen(sea, 2 * SHORE);
  scene.shapes.rect(x, y, width, height).fill(colour);
  for (let row = -1; row * SAND < height; row++) scene.strip('sand', row * SAND, row * 170);
  const coral = (x: number, y: number) =>
    scene.draw('coral', { x, y }, { flip: (x + y) % 200 < 100 });
  for (let along = -TILE / 2; along < sea.width + TILE; along += TILE) {
    for (const edge of [-TILE / 2, sea.height + TILE / 2]) coral(along, edge);
  }
  for (let along = TILE / 2; along < sea.height; along += TILE) {
    for (const edge of [-TILE / 2, sea.width + TILE / 2]) coral(edge, along);
  }
}

function drawTurtle(scene: Scene, { turtle, truce }: World): void {
  const { x, y, angle } = scene.where(turtle);
  const isSwimming = length(turtle.vx, turtle.vy) > 70;
  const stroke = isSwimming ? 0.55 * Math.sin(scene.time * 11) : 0.15 * Math.sin(scene.time * 3);
  const alpha = truce > 0 ? 0.55 : 1;
  const shoulders = { x: x + 10 * Math.cos(angle), y: y + 10 * Math.sin(angle) };
  scene.draw('turtle', { x: x + 7, y: y + 13, angle }, SHADOW);
  for (const side of [1, -1]) {
    scene.draw('flipper', shoulders, { rotation: angle + side * stroke, stretch: side, alpha });
  }
  scene.draw('turtle', turtle, { alpha });
  if (isSwimming) scene.stream(WAKE, turtle);
}

/** While the nearest starfish is out of sight, an arrow beside the turtle points to it. */
function drawCompass(scene: Scene, turtle: Point, starfish: readonly Point[]): void {
  const nearest = starfish.toSorted((a, b) => distance(a, turtle) - distance(b, turtle)).at(0);
  if (!nearest || contains(widen(scene.view, -70), nearest.x, nearest.y)) return;
  const { x, y } = scene.where(turtle);
  const angle = Math.atan2(nearest.y - y, nearest.x - x);
  const reach = 85 + 5 * Math.sin(scene.time * 6);
  const alpha = clamp(distance(nearest, turtle) / reach - 1, 0, 1);
  scene.draw(
    'arrow',
    { x: x + reach * Math.cos(angle), y: y + reach * Math.sin(angle), angle },
    { alpha },
  );
}
