import { Mesh, WebGLRenderer } from 'three';
import { InputError } from '../core/index.ts';
import type { Pack } from '../formats/index.ts';
import type { Stage } from '../stage/index.ts';
import { bestRenderer } from '../stage/internal.ts';
import { CameraRig } from './camera-rig.ts';
import { Diorama } from './diorama.ts';
import { type Daylight, Sky } from './sky.ts';
import { workCamera } from './work-camera.ts';

const NOON: Daylight = {
  zenith: 0x3f82de,
  horizon: 0xd8f3ff,
  sun: 0xfff6dc,
  shade: 0x9a8dc8,
  sight: 2400,
};
/** WebGL in software draws so many pixels at most. */
const SOFTWARE_PIXELS = 640 * 400;

/** What a 3D stage is opened on. An arcade look's `Kit` is one. */
interface Grounds {
  readonly stage: Stage;
  readonly pack: Pack;
  readonly fallbacks: readonly Pack[];
  readonly signal: AbortSignal;
}

/**
 * A three.js scene in place of a stage's picture, with the models of the packs, a sky and a camera.
 * The stage keeps the loop and the input. It lasts until the signal aborts.
 *
 * @example
 * const { things, camera } = await Stage3D.open(kit);
 * kit.stage.onFrame(() => things.sphere(ball, 20, { height: 20 }), kit.signal);
 */
export class Stage3D {
  /** What a frame is drawn with. */
  readonly things: Diorama;
  readonly camera = new CameraRig();
  /** It may be changed in any frame. At first it is noon. */
  daylight = NOON;
  readonly #renderer: WebGLRenderer;
  readonly #sky: Sky;
  readonly #isInSoftware = bestRenderer() === 'canvas';
  #fitted = '';

  /** @throws {InputError} without WebGL 2, or if a model cannot be read. */
  static async open({ stage, pack, fallbacks, signal }: Grounds): Promise<Stage3D> {
    const things = await Diorama.load([pack, ...fallbacks]);
    signal.throwIfAborted();
    return new Stage3D(things, stage, signal);
  }

  private constructor(things: Diorama, stage: Stage, signal: AbortSignal) {
    const canvas = document.createElement('canvas');
    const context = canvas.getContext('webgl2', { alpha: false, antialias: !this.#isInSoftware });
    if (!context)
      throw InputError.at({ file: '3D' }, 'this browser has no WebGL 2 to draw it with');
    this.things = things;
    this.#renderer = new WebGLRenderer({ canvas, context });
    this.#sky = new Sky(things.scene, this.camera.lens);

    let elapsed = 0;
    stage.onFrame((seconds) => (elapsed = seconds), signal);
    stage.cover(canvas, () => this.#paint(stage, elapsed));
    workCamera(this.camera, stage, canvas, signal);
    signal.addEventListener('abort', () => this.#close());
  }

  #paint({ camera: { screen } }: Stage, seconds: number): void {
    const { things, camera } = this;
    this.#fit(screen.width, screen.height);
    camera.advance(seconds, screen.width / screen.height);
    this.#sky.show(this.daylight);
    camera.lens.updateProjectionMatrix();
    things.finish();
    this.#renderer.render(things.scene, camera.lens);
  }

  #fit(width: number, height: number): void {
    const most = this.#isInSoftware ? Math.sqrt(SOFTWARE_PIXELS / (width * height)) : 2;
    const ratio = Math.min(devicePixelRatio, most);
    const wanted = [width, height, ratio].join();
    if (wanted === this.#fitted) return;
    this.#fitted = wanted;
    this.#renderer.setPixelRatio(ratio);
    this.#renderer.setSize(width, height);
  }

  #close(): void {
    // A geometry or a material that outlives the stage would else hold on to its renderer.
    this.things.scene.traverse((thing) => {
      if (thing instanceof Mesh)
        for (const part of [thing.geometry, thing.material].flat()) part.dispose();
    });
    this.#renderer.dispose();
    this.#renderer.forceContextLoss();
    this.#renderer.domElement.remove();
  }
}
