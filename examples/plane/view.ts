import { arcadeView, type Scene } from 'gridwright/arcade-ui';
import type { Emitter } from 'gridwright/stage';
import { CRUISE, FIELD, type Flier, GROUND, game } from './rules.ts';
import { words } from './words.ts';

const LIVERIES = ['rival-blue', 'rival-plum', 'rival-black'];
const EXHAUST: Emitter = {
  ...{ picture: 'smoke', rate: 12, life: 0.6, reach: [60, 100], angle: [3, 3.25] },
  ...{ size: [0.25, 0.4], growth: 2, alpha: 0.7 },
};
const GLITTER: Emitter = { picture: 'star', count: 7, life: 0.5, reach: 45, size: 0.3, spin: 3 };
const BLAST: Emitter = {
  ...{ picture: 'smoke', count: 26, life: [0.6, 1.3], reach: [10, 85], size: [0.5, 1] },
  ...{ growth: 2, tints: [0xffe27a, 0xff9a3d, 0xf2603d, 0x6d6578] },
};

export const view = arcadeView(game, {
  size: FIELD,
  words,
  crest: ['plane', 'star'],
  bindings: { climb: { keys: { press: ['Space', 'ArrowUp'] }, touch: 'anywhere' } },
  gauges: (world, situation) => [
    { name: 'score', picture: 'star', value: game.score(world, situation) },
  ],
  draw(scene, { plane, rivals, stars, hasCrashed }) {
    const flown = scene.time * CRUISE;
    scene.backdrop('sky');
    scene.strip('mountains', GROUND, flown * 0.1);
    scene.strip('hills', GROUND, flown * 0.35);
    scene.strip('clouds', 0, flown * 0.55);
    scene.strip('fields', GROUND, flown);
    for (const star of stars) {
      scene.draw('star', star, { rotation: 0.25 * Math.sin(star.x / 45) });
    }
    for (const rival of rivals) {
      drawFlier(scene, LIVERIES[rival.livery], rival, 0.05 * Math.sin(rival.x / 60));
    }
    drawFlier(scene, 'plane', plane, hasCrashed ? 0.7 : plane.vy / 900);
    const { x, y } = scene.where(plane);
    if (!hasCrashed) scene.stream(EXHAUST, { x: x - 42, y });
  },
  on: {
    climb: (scene, { at }) => scene.burst(EXHAUST, { x: at.x - 36, y: at.y + 10, angle: -0.5 }, 4),
    star(scene, { at }) {
      scene.burst(GLITTER, at);
      scene.float('+1', at, 0xffe27a);
    },
    dodged: (scene, { at }) => scene.float('+1', at),
    crashed(scene, { at }) {
      scene.burst(BLAST, at);
      scene.shake(12);
    },
  },
});

function drawFlier(scene: Scene, picture: string, flier: Flier, rotation: number): void {
  const { x, y } = scene.where(flier);
  const look = { rotation, flip: flier.vx < 0 };
  scene.draw('shadow', { x, y: GROUND + 10 }, { scale: 0.5 + y / 800, alpha: y / GROUND });
  scene.draw(picture, flier, look);
  scene.draw('propeller', flier, { ...look, stretch: 0.7 + 0.3 * Math.sin(scene.time * 50) });
}
