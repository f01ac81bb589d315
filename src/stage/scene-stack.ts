import { Container, Graphics } from 'pixi.js';
import type { Box } from '../math/index.ts';
import { type Action, Actions, call, sequence, tween } from './actions.ts';
import type { Stage } from './stage.ts';

/** One screen of a game that is built on the bare stage. All of it is optional. */
export interface StageScene {
  /** The part of the world, from (0, 0), that is seen whole in any window while this is on top. */
  readonly size?: Pick<Box, 'width' | 'height'>;
  /** Each frame, while it is on top and the page is in sight. */
  update?(seconds: number): void;
  /** With the part of the world that is seen, at the start and whenever the window changes. */
  onResize?(view: Box): void;
  /** Another scene has been pushed over it, or the page has been hidden. */
  onPause?(): void;
  onResume?(): void;
}

/** Fills a container. When the scene exits, that is destroyed and `signal` aborts. */
export type SceneOpener = (container: Container, signal: AbortSignal) => StageScene;

/** Hides a change of scene. It must run `change` once, and may paint and move `cover`, which lies over all. */
export type Transition = (change: Action, cover: Graphics, view: Box) => Action;

/** Fades to a colour and back, in some seconds each way. */
export function fade(seconds = 0.25, colour = 0x2b1d26): Transition {
  return (change, cover, { x, y, width, height }) => {
    // With plenty to spare, as the next scene may have another size.
    cover.rect(x - 99 * width, y - 99 * height, 199 * width, 199 * height).fill(colour).alpha = 0;
    return sequence(
      tween(cover, { alpha: 1 }, seconds),
      change,
      tween(cover, { alpha: 0 }, seconds),
    );
  };
}

interface Entry {
  readonly scene: StageScene;
  readonly container: Container;
  readonly life: AbortController;
  isPaused: boolean;
  /** The window's size when it was last told. */
  fitted?: string;
}

/**
 * A stack of scenes, of which all are drawn and the top one runs. Changes are made at the next frame, in
 * the order in which they were asked for.
 *
 * @example
 * scenes.switchTo(openLevel, fade());
 * scenes.push(openPauseMenu);
 */
export class SceneStack {
  readonly #stage: Stage;
  readonly #root = new Container();
  readonly #covers = new Container();
  readonly #stack: Entry[] = [];
  readonly #asked: (() => Action)[] = [];
  readonly #changing = new Actions();
  #sizing: Entry | undefined;

  constructor(stage: Stage, signal: AbortSignal) {
    this.#stage = stage;
    const all = stage.world.addChild(new Container({ children: [this.#root, this.#covers] }));
    stage.onFrame((seconds) => this.#frame(seconds), signal);
    document.addEventListener('visibilitychange', () => this.#tell(), { signal });
    signal.addEventListener('abort', () => {
      this.#close(this.#stack.length);
      all.destroy({ children: true });
    });
  }

  /** Closes every scene, and opens one. */
  switchTo(open: SceneOpener, transition?: Transition): void {
    this.#change(Infinity, open, transition);
  }

  /** Opens a scene over the others. */
  push(open: SceneOpener, transition?: Transition): void {
    this.#change(0, open, transition);
  }

  /** Closes the top scene, and resumes the one below. */
  pop(transition?: Transition): void {
    this.#change(1, undefined, transition);
  }

  #change(
    closing: number,
    open: SceneOpener | undefined,
    transition: Transition | undefined,
  ): void {
    const change = call(() => {
      this.#close(closing);
      if (open) {
        const [container, life] = [this.#root.addChild(new Container()), new AbortController()];
        this.#stack.push({ container, life, scene: open(container, life.signal), isPaused: false });
      }
      this.#tell();
    });
    this.#asked.push(
      () =>
        transition?.(change, this.#covers.addChild(new Graphics()), this.#stage.camera.view) ??
        change,
    );
  }

  #close(count: number): void {
    for (const { life, container } of this.#stack
      .splice(Math.max(0, this.#stack.length - count))
      .reverse()) {
      life.abort();
      container.destroy({ children: true });
    }
  }

  #tell(): void {
    for (const entry of this.#stack) {
      const isPaused = document.hidden || entry !== this.#stack.at(-1);
      if (isPaused === entry.isPaused) continue;
      entry.isPaused = isPaused;
      if (isPaused) entry.scene.onPause?.();
      else entry.scene.onResume?.();
    }
  }

  #frame(seconds: number): void {
    const next = this.#changing.isBusy ? undefined : this.#asked.shift();
    if (next)
      this.#changing.add(
        sequence(
          next(),
          call(() => this.#covers.children.at(0)?.destroy()),
        ),
      );
    this.#changing.advance(seconds);
    this.#fit();
    const top = this.#stack.at(-1);
    if (top && !top.isPaused) top.scene.update?.(seconds);
  }

  #fit(): void {
    const { camera } = this.#stage;
    const { width, height } = camera.screen;
    const fitted = `${width} ${height}`;
    const sizing = this.#stack.findLast(({ scene }) => scene.size);
    const size = sizing?.scene.size;
    // A level that has moved the camera keeps its view under a menu.
    if (size && (sizing !== this.#sizing || sizing.fitted !== fitted))
      camera.lookAt(
        { x: size.width / 2, y: size.height / 2 },
        Math.min(width / size.width, height / size.height),
      );
    this.#sizing = sizing;
    for (const entry of this.#stack) {
      if (entry.fitted !== fitted) entry.scene.onResize?.(camera.view);
      entry.fitted = fitted;
    }
  }
}
