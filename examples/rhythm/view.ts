import { arcadeView, type Scene } from 'gridwright/arcade-ui';
import { readSounds } from 'gridwright/formats';
import type { Emitter } from 'gridwright/stage';
import { accuracyOf, game, isRecorded } from './rules.ts';
import { LANES } from './song.ts';
import { openLatency } from './view-latency.tsx';
import { Panel } from './view-panel.tsx';
import { words } from './words.ts';

const SIZE = { width: 400, height: 640 };
/** Where a note is at its time, and how fast it falls. */
const [LINE, FALL] = [500, 300];
const COLOURS = [0xff8fb0, 0xffd84a, 0x7fe0ff, 0xb4f07a];
const SPARKS: Emitter = {
  picture: 'spark',
  count: 12,
  life: [0.3, 0.6],
  reach: [30, 75],
  size: [0.5, 1],
  spin: 3,
};

const placeOf = (lane: number, early = 0) => ({ x: 50 + 100 * lane, y: LINE - early * FALL });
const sparkle =
  (count: number) =>
  (scene: Scene, { value: lane }: { value: number }) =>
    scene.burst({ ...SPARKS, tints: [COLOURS[lane], 0xffffff] }, placeOf(lane), count);

export const view = arcadeView(game, async (kit) => {
  const { tunes } = readSounds(kit.pack, ...kit.fallbacks);
  const latency = await openLatency(kit);
  return {
    size: SIZE,
    words,
    crest: ['frog-singing', 'note-1'],
    Panel,
    Settings: latency.Setting,
    bindings: {
      d: {
        keys: { press: ['KeyD', 'ArrowLeft'] },
        padButtons: ['left', 'leftTrigger'],
        touch: 'none',
      },
      f: {
        keys: { press: ['KeyF', 'ArrowDown'] },
        padButtons: ['down', 'leftShoulder'],
        touch: 'none',
      },
      j: {
        keys: { press: ['KeyJ', 'ArrowUp'] },
        padButtons: ['south', 'rightShoulder'],
        touch: 'none',
      },
      k: {
        keys: { press: ['KeyK', 'ArrowRight'] },
        padButtons: ['east', 'rightTrigger'],
        touch: 'none',
      },
    },
    clock({ level, time }, isRunning) {
      const late = latency.seconds();
      const heard = kit.host.mixer.keepTime(
        tunes.get(level.tune),
        isRunning ? time + late : undefined,
      );
      return heard === undefined ? undefined : heard - late;
    },
    gauges: (world, situation) => [
      { name: 'score', picture: 'note-1', value: game.score(world, situation) },
      isRecorded(situation.level)
        ? { name: 'time', value: Math.max(0, Math.ceil(situation.level.seconds - situation.time)) }
        : { name: 'hits', picture: 'frog', value: `${Math.floor(100 * accuracyOf(world))}%` },
    ],
    draw(scene, { notes, taps, struck }, { level }) {
      const { time, view } = scene;
      scene.backdrop('night');
      scene.strip('pond', LINE - 40, 200);
      for (const lane of LANES.keys()) drawLane(scene, lane, time - struck[lane]);
      // A note that is recorded rises from its frog.
      const shown = [
        ...notes.map(({ lane, time: due }) => ({ lane, early: due - time })),
        ...taps.map(({ lane, time: struck }) => ({ lane, early: time - struck })),
      ];
      for (const { lane, early } of shown.filter(
        (note) => placeOf(0, note.early).y > view.y - 40,
      )) {
        scene.draw(`note-${lane}`, placeOf(lane, early), {
          scale: 1 + 0.04 * Math.sin(20 * early),
          alpha: Math.min(1, 1 + 4 * early),
        });
      }
      scene.draw('moth', { x: 12 + 376 * Math.min(1, time / level.seconds), y: SIZE.height - 12 });
    },
    on: { perfect: sparkle(14), good: sparkle(7), close: sparkle(3) },
  };
});

function drawLane(scene: Scene, lane: number, sinceStruck: number): void {
  const { x, y } = placeOf(lane);
  const glow = Math.max(0, 1 - 5 * Math.abs(sinceStruck));
  const tint = COLOURS[lane];
  scene.draw('beam', { x, y }, { tint, alpha: 0.45 + 0.55 * glow });
  scene.draw('lily', { x, y: y + 92 });
  scene.draw(
    glow > 0 ? 'frog-singing' : 'frog',
    { x, y: y + 90 },
    { stretch: 1 + 0.15 * glow + 0.02 * Math.sin(5 * scene.time + lane) },
  );
  scene.draw('ring', { x, y }, { tint, scale: 1 + 0.18 * glow });
}
