import { arcadeView, type Scene } from 'gridwright/arcade-ui';
import { clamp, distance, length, type Point, turnBetween } from 'gridwright/math';
import { prefersCalm } from 'gridwright/stage';
import { type Diorama, Stage3D } from 'gridwright/stage3d';
import { game, signNear, type World } from './rules.ts';
import { cameraPanel } from './view-3d-panel.tsx';
import { daylightOf, luckAt, openSea } from './view-3d-sea.ts';
import { frame } from './view-frame.ts';

/** How high all that swims is over the floor. */
const SWIMMING = 38;
const SPLASH_SECONDS = 0.8;

interface Splash extends Point {
  readonly time: number;
  readonly count: number;
  readonly colour: number;
}

export const view = arcadeView({ ...game, id: 'starfish-3d' }, async (kit) => {
  const stage = await Stage3D.open(kit);
  const { things, camera } = stage;
  const drawSea = openSea(things);
  const isCalm = prefersCalm();
  let splashes: Splash[] = [];
  const splash =
    (count: number, colour: number) =>
    ({ time }: Scene, { at }: { at: Point }) =>
      splashes.push({ x: at.x, y: at.y, time, count, colour });

  return {
    ...frame,
    Panel: cameraPanel(camera),
    steer: ({ move }) => ({ move: camera.steer(move) }),
    draw(scene, world, { level }) {
      // The sea goes on swaying while the game waits.
      const seconds = isCalm ? scene.time : performance.now() / 1000;
      stage.daylight = daylightOf(level.floor);
      camera.follow(scene.where(world.turtle));
      drawSea(world, level.floor, seconds);
      drawFixtures(things, world, camera.facing, seconds);
      drawStarfish(things, scene, world, camera.facing, seconds);
      drawTurtle(things, scene, world, seconds);
      for (const shark of world.sharks) drawShark(things, scene, shark);
      splashes = splashes.filter(({ time }) => Math.abs(scene.time - time) < SPLASH_SECONDS);
      for (const one of splashes) drawSplash(things, one, (scene.time - one.time) / SPLASH_SECONDS);
      const sign = signNear(world);
      if (sign) scene.say(`sign.${sign.mark}`);
    },
    on: { found: splash(12, 0xffe27a), bumped: splash(4, 0xffffff), bitten: splash(18, 0xff6a55) },
  };
});

function drawFixtures(things: Diorama, world: World, facing: number, seconds: number): void {
  for (const rock of world.rocks) {
    const luck = luckAt(rock);
    things.model(luck < 0.6 ? 'rock' : 'grown-rock', { ...rock, angle: 100 * luck });
    things.shadow({ x: rock.x + 9, y: rock.y + 2 }, 60);
  }
  for (const weed of world.weeds) {
    things.model('weed', weed, { clip: 'sway', seconds: seconds + 4 * luckAt(weed) });
    things.shadow(weed, 32);
  }
  for (const sign of world.signs) {
    things.model('sign', { ...sign, angle: facing }, { roll: 0.07 });
    things.shadow(sign, 18);
  }
}

function drawStarfish(
  things: Diorama,
  scene: Scene,
  world: World,
  facing: number,
  seconds: number,
): void {
  const draw = ({ x, y }: Point, late: number, scale = 1, roll = 0) => {
    const height = SWIMMING * scale + 4 * Math.sin(2.4 * seconds + late);
    const look = { height, scale, roll, pitch: 0.35, clip: 'dance', seconds: seconds + late };
    things.model('starfish', { x, y, angle: facing }, look);
    things.shadow({ x, y }, 19 * scale);
  };
  // The flat view's cutscene plays unseen, and models stand where its actors are.
  const [crab, ...actors] = scene.actors.children;
  if (crab) {
    const look = { scale: crab.alpha, roll: crab.rotation, pitch: 0.15, clip: 'wave', seconds };
    things.model('crab', { x: crab.x, y: crab.y, angle: facing }, look);
    things.shadow(crab, 32 * crab.alpha);
    for (const [at, star] of actors.entries()) draw(star, at, star.scale.x, star.rotation);
    return;
  }
  for (const star of world.starfish) draw(star, 9 * luckAt(star));

  const { x, y } = scene.where(world.turtle);
  const far = (star: Point) => distance(star, { x, y });
  const nearest = world.starfish.toSorted((a, b) => far(a) - far(b)).at(0);
  if (!nearest || far(nearest) < 240) return;
  const angle = Math.atan2(nearest.y - y, nearest.x - x);
  const reach = 92 + 5 * Math.sin(6 * seconds);
  const place = { x: x + reach * Math.cos(angle), y: y + reach * Math.sin(angle), angle };
  things.model('arrow', place, {
    height: SWIMMING + 24,
    scale: clamp(far(nearest) / 40 - 6, 0, 0.9),
  });
}

function drawTurtle(
  things: Diorama,
  scene: Scene,
  { turtle, truce }: World,
  seconds: number,
): void {
  const place = scene.where(turtle);
  const pace = length(turtle.vx, turtle.vy) / 250;
  // It leans into a turn, and reels after a bite.
  const lean = pace * turnBetween(turtle.angle, Math.atan2(turtle.vy, turtle.vx));
  const roll = clamp(2 * lean, -0.6, 0.6) + 0.15 * truce * Math.sin(9 * truce);
  const height = SWIMMING + 2.5 * Math.sin(2 * seconds);
  const stroke = pace > 0.28 ? { clip: 'swim', seconds: scene.time } : { clip: 'rest', seconds };
  things.model('turtle', place, { height, roll, ...stroke });
  things.shadow(place, 36, 27);

  const beside = (ahead: number, turn: number) => ({
    x: place.x + ahead * Math.cos(place.angle + turn),
    y: place.y + ahead * Math.sin(place.angle + turn),
  });
  for (let at = 0; at < 5; at++) {
    const age = (1.5 * scene.time + at / 5) % 1;
    const wake = { height: height + 26 * age * age, alpha: 0.6 * (1 - age), scale: pace };
    things.sphere(beside(-34 - 70 * age * pace, 0.22 * Math.sin(5 * at)), 3 + 3 * age, wake);
    const daze = { height: height + 38, colour: 0xffe27a, scale: Math.min(1, truce) };
    if (truce > 0) things.sphere(beside(22, 5 * truce + 1.26 * at), 3.5, daze);
  }
}

function drawShark(things: Diorama, scene: Scene, shark: World['sharks'][number]): void {
  const place = scene.where(shark);
  const seconds = scene.time * (shark.hunts ? 2.2 : 0.8) + luckAt(shark.home);
  things.model('shark', place, { height: SWIMMING, clip: 'swim', seconds });
  things.shadow(place, 56, 22);
  if (!shark.hunts) return;
  things.box(place, [9, 26, 9], { height: SWIMMING + 92, colour: 0xff5040 });
  things.sphere(place, 5.5, { height: SWIMMING + 68, colour: 0xff5040 });
}

function drawSplash(things: Diorama, { x, y, count, colour }: Splash, age: number): void {
  for (let at = 0; at < count; at++) {
    const reach = (45 + 18 * (at % 3)) * (1 - (1 - age) ** 3);
    const place = { x: x + reach * Math.cos(2.4 * at), y: y + reach * Math.sin(2.4 * at) };
    things.sphere(place, 6 * (1 - age), { height: SWIMMING + age * (20 + 22 * (at % 4)), colour });
  }
}
