import { arcadeView, type Scene } from 'gridwright/arcade-ui';
import { type Emitter, Gallery, wait } from 'gridwright/stage';
import { FACTORY, game } from './rules.ts';
import { BLUE, type Hull, KINDS, RED, SKY } from './ships.ts';
import { yardOf } from './view-yard.tsx';
import { words } from './words.ts';

const TEAMS = ['blue', 'red'];
const TINTS = [0x86c6ff, 0xff8a66];
const SHADOW = { tint: 0x123a5c, alpha: 0.22 };
const SMOKE: Emitter = {
  picture: 'puff',
  rate: 6,
  life: [0.5, 0.9],
  reach: [5, 22],
  size: [0.2, 0.4],
  growth: 2,
  alpha: 0.7,
  tints: [0x6f6678],
};
const STEAM: Emitter = {
  ...SMOKE,
  rate: 3,
  life: 1.6,
  reach: [30, 50],
  angle: [-1.5, -1.1],
  tints: [0xffffff],
};
const SPARKS: Emitter = {
  picture: 'spark',
  count: 2,
  life: 0.25,
  reach: [6, 16],
  size: 0.45,
  tints: [0xffe27a],
};

export const view = arcadeView(game, async ({ pack, fallbacks }) => ({
  size: SKY,
  words,
  crest: ['dart-blue', 'blimp-red'],
  Panel: await yardOf(new Gallery([pack, ...fallbacks])),
  bindings: {
    dart: { keys: { press: ['Digit1', 'Numpad1'] }, touch: 'none' },
    blimp: { keys: { press: ['Digit2', 'Numpad2'] }, touch: 'none' },
    gunboat: { keys: { press: ['Digit3', 'Numpad3'] }, touch: 'none' },
  },
  gauges: ({ factories }) => [
    { name: 'own', picture: 'factory-blue', value: factories[BLUE].health },
    { name: 'rival', picture: 'factory-red', value: factories[RED].health },
  ],
  draw(scene, { factories, ships, shots }) {
    // An upright phone shows the whole sky small, so its ships are drawn larger than they are.
    const scale = scene.view.height > 1.3 * scene.view.width ? 1.35 : 1;
    scene.backdrop('sea');
    for (const factory of factories) {
      scene.draw('island', factory, { flip: factory.side === RED });
      if (factory.health <= 0) continue;
      scene.draw(`factory-${TEAMS[factory.side]}`, factory);
      scene.stream(STEAM, { x: factory.x + 27, y: factory.y - 70 });
      drawHealth(scene, factory, FACTORY.health);
    }
    for (const ship of ships) {
      const { x, y, angle } = scene.where(ship);
      scene.draw(
        `${KINDS[ship.kind].name}-blue`,
        { x: x + 10, y: y + 18, angle },
        { ...SHADOW, scale },
      );
    }
    for (const ship of ships) {
      scene.draw(`${KINDS[ship.kind].name}-${TEAMS[ship.side]}`, ship, { scale });
      if (ship.isFleeing) scene.stream(SMOKE, ship);
    }
    for (const ship of ships) drawHealth(scene, ship, KINDS[ship.kind].health);
    for (const shot of shots)
      scene.draw('ball', shot, { tint: TINTS[shot.side], scale: 0.6 + shot.damage / 30 });
    for (const y of [-150, SKY.height + 190]) scene.strip('clouds', y, y + 9 * scene.time);
  },
  on: {
    refused: (scene) => scene.act(scene.saying('notReady', wait(1.2))),
    hit: (scene, { at }) => scene.burst(SPARKS, at),
    built: (scene, { at }) =>
      scene.burst({ ...SPARKS, life: 0.5, reach: [40, 70], size: 0.8 }, at, 8),
    downed(scene, { at, value: radius }) {
      const tints = [0xffe27a, 0xff9a3d, 0x6f6678];
      scene.burst(
        { ...SMOKE, reach: [0, 2 * radius], size: [0.3, radius / 30], alpha: 1, tints },
        at,
        radius,
      );
      scene.shake(radius / 8);
    },
  },
}));

function drawHealth(scene: Scene, hull: Hull, full: number): void {
  if (hull.health >= full) return;
  const { x, y } = scene.where(hull);
  for (let pip = 0; pip < 5; pip++) {
    const tint = pip < (5 * hull.health) / full ? 0xb4f07a : 0x4a3850;
    scene.draw('ball', { x: x + (pip - 2) * 7, y: y + hull.radius + 8 }, { tint, scale: 0.5 });
  }
}
