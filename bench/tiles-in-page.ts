import { loadMaps } from '../src/arcade-ui/maps.ts';
import { Problems } from '../src/core/index.ts';
import { Pack } from '../src/formats/index.ts';
import { readPlans } from '../src/formats/tiled/read-plan.ts';
import { Stage } from '../src/stage/index.ts';

const TILE = 80;
/** The camera circles once in so many frames, and sees only what the smaller map has too. */
const [FRAMES, RADIUS] = [60, 600];
/** The renderer paints squares of this side. Both laps must cross as many. */
const SQUARE = 512;
const COLOURS = [
  [200, 60, 60],
  [60, 160, 60],
  [60, 60, 200],
];

const colourAt = (x: number, y: number) => (x + 2 * y) % COLOURS.length;
const nextFrame = () => new Promise(requestAnimationFrame);

/** A full layer of ground, and a sparse one over the things. */
function packOf(side: number): Pack {
  const squares = COLOURS.map(
    (rgb, at) => `<rect x="${at * TILE}" width="${TILE}" height="${TILE}" fill="rgb(${rgb})"/>`,
  );
  const image = `<svg xmlns="http://www.w3.org/2000/svg" width="${squares.length * TILE}" height="${TILE}">${squares.join('')}</svg>`;
  const layer = (name: string, every: number) => ({
    ...{ type: 'tilelayer', name },
    data: Array.from({ length: side * side }, (_, at) =>
      at % every === 0 ? 1 + colourAt(at % side, Math.floor(at / side)) : 0,
    ),
  });
  const size = { tilewidth: TILE, tileheight: TILE };
  const map = JSON.stringify({
    ...{ ...size, width: side, height: side },
    tilesets: [{ ...size, firstgid: 1, image: 'tiles.svg' }],
    layers: [layer('ground', 1), layer('above', 7)],
  });
  const files = Object.entries({ 'map.tmj': map, 'tiles.svg': image });
  return new Pack(new Map(files.map(([path, text]) => [path, new TextEncoder().encode(text)])));
}

/** For each side of a map, a function that gives a frame's mean milliseconds of script over one lap. */
export async function lapsOf(sides: number[]) {
  const stage = await Stage.open(document.body, new AbortController().signal);
  // The stage only tells a smoothed time, so its own callbacks are timed.
  let spent = 0;
  const request = window.requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((now) => {
      const start = performance.now();
      callback(now);
      spent += performance.now() - start;
    });

  async function lapOf(side: number) {
    const pack = packOf(side);
    const problems = new Problems();
    const { map } = await readPlans(pack, { tileSize: TILE, tiles: [], things: {} }, problems);
    problems.throwIfErrors();
    const showMap = await loadMaps(pack);
    const middle = SQUARE * Math.round((side * TILE) / 2 / SQUARE);
    return async () => {
      const life = new AbortController();
      const ground = showMap(map, stage.camera, life.signal);
      stage.world.addChild(ground.below, ground.above);
      stage.camera.lookAt({ x: middle + RADIUS, y: middle + TILE / 2 }, 1);
      await nextFrame();
      await nextFrame();
      checkCentre(stage);
      spent = 0;
      for (let frame = 1; frame <= FRAMES; frame++) {
        const angle = (2 * Math.PI * frame) / FRAMES;
        const [x, y] = [Math.cos(angle), Math.sin(angle)].map((part) => middle + RADIUS * part);
        stage.camera.lookAt({ x, y });
        ground.animate(frame / 60);
        await nextFrame();
      }
      const mean = spent / FRAMES;
      life.abort();
      return mean;
    };
  }
  return Promise.all(sides.map(lapOf));
}

/** WebGL's picture can be read only within the frame that drew it. */
function checkCentre({ element, camera }: Stage): void {
  const canvas = element.querySelector('canvas');
  const copy = new OffscreenCanvas(1, 1).getContext('2d');
  if (!canvas || !copy) throw new Error('There is no canvas.');
  copy.drawImage(canvas, -canvas.width / 2, -canvas.height / 2);
  const shown = copy.getImageData(0, 0, 1, 1).data.slice(0, 3).join();
  const { x, y } = camera.centre;
  const wanted = COLOURS[colourAt(Math.floor(x / TILE), Math.floor(y / TILE))].join();
  if (shown !== wanted) throw new Error(`The map shows ${shown} where it has ${wanted}.`);
}
