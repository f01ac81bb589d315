import { arcadeView, type Scene } from 'gridwright/arcade-ui';
import type { Emitter } from 'gridwright/stage';
import { game } from './rules.ts';
import { echoesOf, FIELD, headingOf, type Ship } from './space.ts';
import { words } from './words.ts';

const ROCKS = ['pebble', 'rock', 'boulder'];
const [HOT, COLD] = [[0xfff3b0, 0xffc83d, 0xff7a3d], 0x8fe8ff];
const FLAME: Emitter = {
  ...{ picture: 'ember', rate: 80, life: [0.2, 0.45], reach: [20, 55], tints: HOT },
  ...{ angle: [Math.PI - 0.25, Math.PI + 0.25], size: [0.8, 1.3], growth: 0.35 },
};
const FIRE: Emitter = { ...FLAME, count: 50, life: [0.5, 1.2], reach: [10, 130], angle: [0, 7] };
const CHIPS: Emitter = {
  ...{ picture: 'pebble', count: 6, life: [0.3, 0.6], reach: [25, 75] },
  ...{ size: [0.15, 0.35], spin: [-5, 5] },
};
const DUST: Emitter = {
  ...{ picture: 'ember', count: 6, life: [0.3, 0.6], reach: [8, 45], size: [0.8, 1.6] },
  ...{ growth: 1.8, alpha: 0.6, tints: [0xffd9a8, 0xd9a08c] },
};
const SPARKS: Emitter = { picture: 'spark', count: 16, life: 0.6, reach: [40, 80], tints: [COLD] };

export const view = arcadeView(game, {
  size: { width: FIELD.width + 2 * FIELD.x, height: FIELD.height + 2 * FIELD.y },
  words,
  crest: ['ship', 'boulder'],
  bindings: {
    turn: { touch: 'own' },
    thrust: { keys: { press: ['ArrowUp', 'KeyW'] } },
    grip: { keys: {}, padButtons: [], touch: 'anywhere' },
  },
  gauges: ({ score, ship, wave }) => [
    { name: 'score', picture: 'rock', value: score },
    { name: 'shield', picture: 'shield', value: ship.shield },
    { name: 'wave', value: wave },
  ],
  draw(scene, { ship, rocks, shots }) {
    scene.backdrop('nebula');
    drawEdges(scene);
    for (const rock of rocks) {
      const rotation = rock.spin * (9 + scene.time);
      for (const echo of echoesOf(scene.where(rock))) {
        scene.draw(ROCKS[rock.size], echo, { rotation });
      }
    }
    for (const shot of shots) scene.draw('bolt', shot, { alpha: Math.min(1, shot.life * 10) });
    if (!ship.isWrecked) drawShip(scene, ship);
  },
  on: {
    scored: (scene, { at, value }) => scene.float(`+${value}`, at),
    split(scene, { at, value: radius }) {
      for (const emitter of [DUST, CHIPS]) scene.burst(emitter, at, radius / 3);
      scene.shake(radius / 12);
    },
    crumbled(scene, { at }) {
      for (const emitter of [DUST, CHIPS]) scene.burst(emitter, at);
    },
    shielded(scene, { at }) {
      scene.burst(SPARKS, at);
      scene.shake(8);
    },
    wrecked(scene, { at }) {
      for (const emitter of [DUST, FIRE]) scene.burst(emitter, at);
      scene.shake(14);
    },
    cleared: (scene, { at }) => scene.burst({ ...SPARKS, tints: HOT }, at),
  },
});

/** A darker pane with a bright rim, outside which nothing of the game is seen. */
function drawEdges(scene: Scene): void {
  const { x, y, width, height } = FIELD;
  scene.clip(FIELD);
  const pane = () => scene.shapes.roundRect(x - 4, y - 4, width + 8, height + 8, 8);
  pane().fill({ color: 0x0d0a26, alpha: 0.5 });
  pane().stroke({ color: COLD, width: 18, alpha: 0.14 });
  pane().stroke({ color: 0x1c2a66, width: 9 });
  pane().stroke({ color: COLD, width: 3.5 });
}

function drawShip(scene: Scene, ship: Ship): void {
  const [place, heading] = [scene.where(ship), headingOf(ship)];
  for (const echo of echoesOf(place)) {
    scene.draw('ship', echo, { alpha: ship.grace > 0 ? 0.7 + 0.3 * Math.cos(ship.grace * 14) : 1 });
    if (ship.shield > 0) scene.draw('bubble', echo, { rotation: 0, alpha: ship.shield / 3 });
  }
  const tail = { ...place, x: place.x - 27 * heading.x, y: place.y - 27 * heading.y };
  if (ship.isBurning) scene.stream(FLAME, tail);
}
