import { arcadeView } from 'gridwright/arcade-ui';
import type { Emitter } from 'gridwright/stage';
import { FIELD, game } from './rules.ts';
import { words } from './words.ts';

const SPLASH: Emitter = { picture: 'drop', count: 7, life: 0.5, reach: 35, hop: 25, size: 0.3 };

export const view = arcadeView(game, {
  size: FIELD,
  words,
  crest: ['drop', 'bucket'],
  gauges: ({ caught, lives }) => [
    { name: 'score', picture: 'drop', value: caught },
    { name: 'lives', picture: 'heart', value: lives },
  ],
  draw(scene, { bucket, drops }) {
    scene.backdrop('sky');
    scene.strip('garden', FIELD.height);
    for (const drop of drops) scene.draw('drop', drop);
    scene.draw('bucket', bucket);
    scene.strip('clouds', 0, scene.time * 8);
  },
  on: {
    caught: (scene, { at }) => scene.float('+1', at),
    missed(scene, { at }) {
      scene.burst(SPLASH, at);
      scene.shake(5);
    },
  },
});
