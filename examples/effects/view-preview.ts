import type { Pack } from 'gridwright/formats';
import { Atlas, Gallery, Particles, type Picture, SpriteLayer, Stage } from 'gridwright/stage';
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

  const [layer, particles] = [new SpriteLayer(), new Particles(1500)];
  stage.world.addChild(layer.container);
  bench.compileUntil(signal);
  let [seconds, nextBurst, shown] = [0, 0, bench.emitter.value];

  function emit(step: number): void {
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

  stage.onFrame((elapsed) => {
    const step = bench.isPaused.value ? 0 : Math.min(elapsed, 0.1);
    const { width, height } = stage.camera.screen;
    const { box } = pictures.glade;
    const covering = 1.05 * Math.max(width / box.width, height / box.height);
    const zoom = Math.min(width / SEEN.width, height / SEEN.height);
    stage.camera.lookAt({ x: 0, y: 10 }, Math.max(covering, zoom));
    seconds += step;

    layer.draw(pictures.glade, 0, 0);
    if (bench.subject.value === 'particles') emit(step);
    else
      layer.draw(pictures.potion, STONE.x, STONE.y - 82, {
        scale: 1.25,
        shader: bench.shader,
        seconds,
      });
    layer.finish();
  }, signal);
  return stage;
}
