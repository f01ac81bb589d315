// The same moving sprites in each engine. The peers are on `window`, and neither sort nor animate.
import { Atlas, SpriteBatch, Stage } from '../src/stage/index.ts';

const [WIDTH, HEIGHT, SIZE] = [800, 480, 4];
const POSES = 8;

interface Mover {
  x: number;
  y: number;
  readonly dx: number;
  readonly dy: number;
}

/** Sets an engine up, so that each of its frames calls `move` and then shows every mover. */
type Engine = (movers: readonly Mover[], move: () => void) => Promise<void>;

function paint(context: CanvasRenderingContext2D): void {
  context.fillStyle = '#f00';
  context.fillRect(0, 0, SIZE, SIZE);
}

function square(): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width: SIZE, height: SIZE });
  paint(canvas.getContext('2d'));
  return canvas;
}

/** `place` makes what shows one mover. */
const phaser =
  (placer: (scene: unknown) => (x: number, y: number) => { x: number; y: number }): Engine =>
  async (movers, move) => {
    let things = [];
    const scene = {
      create() {
        this.textures.addCanvas('square', square());
        const place = placer(this);
        things = movers.map(({ x, y }) => place(x, y));
      },
      update() {
        move();
        for (let at = 0; at < things.length; at++) {
          things[at].x = movers[at].x;
          things[at].y = movers[at].y;
        }
      },
    };
    const { Game, WEBGL } = window.Phaser;
    const quiet = { banner: false, audio: { noAudio: true } };
    new Game({ type: WEBGL, width: WIDTH, height: HEIGHT, scene, ...quiet });
  };

const ENGINES: Record<string, Engine> = {
  /** As Towers draws its enemies: sorted by depth, each in a pose and facing its way. */
  async gridwright(movers, move) {
    const { signal } = new AbortController();
    const stage = await Stage.open(document.body, signal);
    const atlas = new Atlas(1, signal);
    const box = { x: 0, y: 0, width: SIZE, height: SIZE };
    const poses = Array.from({ length: POSES }, () => atlas.addPainting(box, 1, paint));
    const batch = new SpriteBatch({ sorted: true });
    stage.world.addChild(batch.container);
    let frame = 0;
    stage.onFrame(() => {
      stage.camera.lookAt({ x: WIDTH / 2, y: HEIGHT / 2 }, 1);
      move();
      frame++;
      for (let at = 0; at < movers.length; at++) {
        const { x, y, dx } = movers[at];
        batch.draw(poses[(frame + at) % POSES], dx < 0 ? x + SIZE : x, y, { flip: dx < 0 });
      }
      batch.finish();
    }, signal);
  },
  images: phaser((scene) => (x, y) => scene.add.image(x, y, 'square').setOrigin(0)),
  blitter: phaser((scene) => {
    const blitter = scene.add.blitter(0, 0, 'square');
    return (x, y) => blitter.create(x, y);
  }),
  async excalibur(movers, move) {
    const { Actor, CollisionType, Color, Engine, ImageSource, Vector } = window.ex;
    const game = new Engine({
      ...{ width: WIDTH, height: HEIGHT, backgroundColor: Color.Black, physics: false },
      ...{ suppressConsoleBootMessage: true, suppressPlayButton: true },
      configurePerformanceCanvas2DFallback: { allow: false },
    });
    const image = new ImageSource(square().toDataURL());
    await image.load();
    const sprite = image.toSprite();
    const actors = movers.map(() => {
      const actor = new Actor({
        anchor: Vector.Zero,
        collisionType: CollisionType.PreventCollision,
      });
      actor.graphics.use(sprite);
      game.add(actor);
      return actor;
    });
    game.on('preupdate', () => {
      move();
      for (let at = 0; at < actors.length; at++) actors[at].pos.setTo(movers[at].x, movers[at].y);
    });
    void game.start();
  },
};

/** Opens an engine whose frames run only when asked for. It gives a way to time some, in milliseconds each. */
export async function open(engine: string, count: number) {
  const request = window.requestAnimationFrame.bind(window);
  let waiting: FrameRequestCallback[] = [];
  window.requestAnimationFrame = (callback) => waiting.push(callback);

  // They stay in the upper half, so that the lower shows what no sprite looks like.
  const movers = Array.from({ length: count }, (_, at) => ({
    x: 8.5 + ((at * 37) % (WIDTH - 24)),
    y: 8.5 + ((at * 91) % (HEIGHT / 2 - 24)),
    dx: Math.cos(at),
    dy: Math.sin(at),
  }));
  function move(): void {
    for (const mover of movers) {
      mover.x += mover.dx;
      mover.y += mover.dy;
      if (mover.x < 0 || mover.x > WIDTH - SIZE) mover.x = WIDTH - SIZE - mover.x + mover.dx;
      if (mover.y < 0 || mover.y > HEIGHT / 2 - SIZE)
        mover.y = HEIGHT / 2 - SIZE - mover.y + mover.dy;
    }
  }
  await ENGINES[engine](movers, move);

  const copy = new OffscreenCanvas(WIDTH, HEIGHT).getContext('2d', { willReadFrequently: true });
  async function frame(): Promise<number> {
    const now = await new Promise(request);
    const due = waiting;
    waiting = [];
    const start = performance.now();
    for (const callback of due) callback(now);
    const took = performance.now() - start;
    // Reading waits for the drawing, which must not hold up the next frame's script.
    copy.clearRect(0, 0, WIDTH, HEIGHT);
    const canvas = document.querySelector('canvas');
    if (canvas) copy.drawImage(canvas, 0, 0);
    return took;
  }
  return {
    async time(frames: number): Promise<number> {
      let total = 0;
      for (let left = frames; left > 0; left--) total += await frame();
      return total / frames;
    },
    /** The share of movers that the last frame shows in their places, and whether it shows any elsewhere. */
    look() {
      const { data } = copy.getImageData(0, 0, WIDTH, HEIGHT);
      const isRed = (x: number, y: number) => data[4 * ((y | 0) * WIDTH + (x | 0))] > 200;
      const shown = movers.filter(({ x, y }) => isRed(x + SIZE / 2, y + SIZE / 2));
      const hasStrays = movers.some(({ x, y }) => isRed(x, y + HEIGHT / 2 + 2));
      return { shown: shown.length / count, hasStrays };
    },
  };
}
