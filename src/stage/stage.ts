import { Container, type Renderer, RendererType } from 'pixi.js';
import { lerp } from '../math/index.ts';
import { Camera } from './camera.ts';
import { bestRenderer, createRenderer, type RendererKind } from './renderer.ts';

/** A browser that has not given a lost WebGL context back by now is not going to. */
const RESTORE_PATIENCE_MS = 3000;

/**
 * A canvas that fills an element, with a camera over a PixiJS world and the loop that draws it.
 * It uses WebGL, and the canvas renderer where that is missing, slow or lost for good. It lasts until
 * its signal aborts.
 *
 * @example
 * const stage = await Stage.open(element, signal);
 * stage.world.addChild(sprite);
 * stage.onFrame((seconds) => (sprite.x += seconds), signal);
 */
export class Stage {
  readonly element: HTMLElement;
  readonly camera = new Camera();
  /** Add sprites here, in units of the world. The camera moves and scales it. */
  readonly world = new Container();
  /** Smoothed milliseconds: between frames, and of script in one. */
  readonly times = { frame: 1000 / 60, script: 0 };

  #renderer: Renderer;
  readonly #root = new Container({ children: [this.world], isRenderGroup: true });
  readonly #listeners = new Set<(seconds: number) => void>();
  #paintInstead: (() => void) | undefined;
  #request = 0;
  #lastFrame: number | undefined;

  /** `wanted` asks for a renderer, even where it is the slower. */
  static async open(
    element: HTMLElement,
    signal: AbortSignal,
    wanted?: RendererKind,
  ): Promise<Stage> {
    const renderer = await createRenderer(bestRenderer(wanted));
    if (signal.aborted) destroy(renderer);
    signal.throwIfAborted();
    return new Stage(element, renderer, signal);
  }

  private constructor(element: HTMLElement, renderer: Renderer, signal: AbortSignal) {
    this.element = element;
    this.#renderer = renderer;
    element.prepend(renderer.canvas);
    this.#fit();
    this.#replaceIfLost(signal);

    this.#request = requestAnimationFrame(this.#frame);
    // The time that a page spent hidden is not a long frame.
    document.addEventListener('visibilitychange', () => (this.#lastFrame = undefined), { signal });
    signal.addEventListener('abort', () => {
      cancelAnimationFrame(this.#request);
      this.#root.destroy({ children: true });
      destroy(this.#renderer);
    });
  }

  /** The canvas renderer draws none. */
  get drawsShaders(): boolean {
    return this.#renderer.type === RendererType.WEBGL;
  }

  /** @internal From now on another canvas lies over this one, and `paint` ends each frame in place of PixiJS. */
  cover(canvas: HTMLCanvasElement, paint: () => void): void {
    Object.assign(canvas.style, { position: 'absolute', inset: '0' });
    this.element.append(canvas);
    this.#paintInstead = paint;
  }

  /** Calls a listener before each frame is drawn, with the seconds since the last. */
  onFrame(listener: (seconds: number) => void, signal: AbortSignal): void {
    if (signal.aborted) return;
    this.#listeners.add(listener);
    signal.addEventListener('abort', () => this.#listeners.delete(listener));
  }

  readonly #frame = (now: number): void => {
    this.#request = requestAnimationFrame(this.#frame);
    const began = performance.now();
    const elapsed = now - (this.#lastFrame ?? now);
    this.#lastFrame = now;

    this.#fit();
    for (const listener of this.#listeners) listener(elapsed / 1000);
    this.#followCamera();
    if (this.#paintInstead) this.#paintInstead();
    else this.#renderer.render(this.#root);

    this.times.frame = lerp(this.times.frame, elapsed, 0.1);
    this.times.script = lerp(this.times.script, performance.now() - began, 0.1);
  };

  /** Checked each frame, as no event tells of every change of size or of pixel ratio. */
  #fit(): void {
    const width = Math.max(1, this.element.clientWidth);
    const height = Math.max(1, this.element.clientHeight);
    const { screen } = this.camera;
    if (width === screen.width && height === screen.height && this.#isFitted()) return;
    this.camera.resize(width, height);
    this.#renderer.resize(width, height, devicePixelRatio);
  }

  #isFitted(): boolean {
    const { resolution, screen } = this.#renderer;
    return resolution === devicePixelRatio && Math.abs(screen.width - this.camera.screen.width) < 1;
  }

  #followCamera(): void {
    const { view, zoom } = this.camera;
    this.world.scale.set(zoom);
    this.world.position.set(-view.x * zoom, -view.y * zoom);
    // Lets a test or a tool find a place of the world on the page.
    const description = `${view.x} ${view.y} ${zoom}`;
    if (this.element.dataset.view !== description) this.element.dataset.view = description;
  }

  /** PixiJS leaves some textures black after a restored context, so a new renderer takes over. */
  #replaceIfLost(signal: AbortSignal): void {
    const { canvas } = this.#renderer;
    const watch = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    signal.addEventListener('abort', () => watch.abort(), { signal: watch.signal });
    watch.signal.addEventListener('abort', () => clearTimeout(timer));

    const replace = async (kind: RendererKind) => {
      watch.abort();
      const renderer = await createRenderer(kind);
      if (signal.aborted) return destroy(renderer);
      destroy(this.#renderer);
      this.#renderer = renderer;
      this.#root.renderGroup.structureDidChange = true;
      this.element.prepend(renderer.canvas);
      this.#replaceIfLost(signal);
    };
    const wait = () => {
      timer = setTimeout(replace, RESTORE_PATIENCE_MS, 'canvas');
    };
    canvas.addEventListener('webglcontextlost', wait, { signal: watch.signal });
    canvas.addEventListener('webglcontextrestored', () => replace('webgl'), {
      signal: watch.signal,
    });
  }
}

function destroy(renderer: Renderer): void {
  renderer.destroy({ removeView: true });
}
