import type { Pack } from 'gridwright/formats';
import {
  Atlas,
  fade,
  Gallery,
  Particles,
  type Picture,
  type SceneOpener,
  SceneStack,
  SpriteLayer,
  Stage,
  type Transition,
} from 'gridwright/stage';
import type { Bench } from './view-bench.ts';
import { PICTURES } from './view-presets.ts';

const STONE = { x: 0, y: 96 };
const SEEN = { width: 420, height: 390 };

/** Shows the bench's shader on a flask, or its emitter on the stone. */
export async function openPreview(
  element: HTMLElement,
  bench: Bench,
  packs: readonly Pack[],
  signal: AbortSignal,
): Promise<Stage> {
  // Shaders are the point here, so WebGL is worth having even in software.
  const stage = await Stage.open(element, signal, 'webgl');
  const [gallery, atlas] = [new Gallery(packs), new Atlas(2, signal)];
  const pictures: Record<string, Picture> = {};
  for (const name of ['glade', 'potion', ...PICTURES]) {
    const drawing = gallery.drawing(name);
    if (drawing) pictures[name] = await atlas.addDrawing(drawing, 1);
  }
  signal.throwIfAborted();

  bench.compileUntil(signal);

  const gladeWith =
    (subject: () => Subject): SceneOpener =>
    (container) => {
      const [layer, draw] = [new SpriteLayer(), subject()];
      container.addChild(layer.container);
      return {
        onResize() {
          const { width, height } = stage.camera.screen;
          const { box } = pictures.glade;
          const covering = 1.05 * Math.max(width / box.width, height / box.height);
          const zoom = Math.min(width / SEEN.width, height / SEEN.height);
          stage.camera.lookAt({ x: 0, y: 10 }, Math.max(covering, zoom));
        },
        update(seconds) {
          layer.draw(pictures.glade, 0, 0);
          draw(layer, bench.isPaused.value ? 0 : Math.min(seconds, 0.1));
          layer.finish();
        },
      };
    };
  const scenes = new SceneStack(stage, signal);
  let transition: Transition | undefined;
  const stop = bench.subject.subscribe((subject) => {
    scenes.switchTo(
      gladeWith(() => (subject === 'particles' ? fountain : flask)(bench, pictures)),
      transition,
    );
    transition = fade(0.15);
  });
  signal.addEventListener('abort', stop);
  return stage;
}

/** Draws what stands in the glade, some seconds on. */
type Subject = (layer: SpriteLayer, step: number) => void;

function flask(bench: Bench, { potion }: Record<string, Picture>): Subject {
  let seconds = 0;
  return (layer, step) => {
    seconds += step;
    layer.draw(potion, STONE.x, STONE.y - 82, { scale: 1.25, shader: bench.shader, seconds });
  };
}

function fountain(bench: Bench, pictures: Record<string, Picture>): Subject {
  const particles = new Particles(1500);
  let [seconds, nextBurst, shown] = [0, 0, bench.emitter.value];

  function emit(layer: SpriteLayer, step: number): void {
    seconds += step;
    const emitter = bench.emitter.value;
    const { picture, rate, duration = 0, life } = emitter;
    const isEdited = emitter !== shown;
    if (isEdited) particles.clear();
    if (isEdited || seconds >= nextBurst) {
      particles.burst(pictures[picture], emitter, STONE);
      nextBurst = seconds + (rate ? duration : 0) + 0.7 * Math.max(...[life].flat());
      // An edit shows at once, also in a picture that is paused.
      for (let skipped = 0; (isEdited || step === 0) && skipped < 20; skipped++) age(1 / 30);
    }
    shown = emitter;
    particles.draw(layer, step);
  }

  function age(step: number): void {
    particles.draw({ draw() {} }, step);
    nextBurst = Math.max(seconds + step, nextBurst - step);
  }

  return emit;
}
