import { Pack, readTiledMap } from 'gridwright/formats';
import { MapImages, Stage, TileMap, TileMapView } from 'gridwright/stage';
import { Sprite, Texture } from 'pixi.js';

const bytesOf = (base64) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));

let stage;
let shown = new AbortController();

/** @param files in base64, by their paths. */
export async function open(files, path, options) {
  const pack = new Pack(
    new Map(Object.entries(files).map(([name, data]) => [name, bytesOf(data)])),
  );
  const map = await readTiledMap(pack.resolve('', path), pack);
  return new TileMap(map, await MapImages.load([map], pack), options);
}

/** Puts a map on the stage, with a white sprite 4 units square beneath any layer named "roof". */
export async function show(map) {
  stage ??= await Stage.open(document.querySelector('div'), new AbortController().signal);
  shown.abort();
  shown = new AbortController();
  const parts = map.split(({ name }) => name === 'roof');
  const views = parts.map((part) => new TileMapView(part, stage.camera, shown.signal));
  const hero = new Sprite({ texture: Texture.WHITE, width: 4, height: 4 });
  hero.visible = parts[1].planes.length > 0;
  stage.world.addChild(views[0].container, hero, views[1].container);
  shown.signal.addEventListener('abort', () => hero.destroy());
  return { stage, views };
}

/** The stage's next frame, with a corner of the world at its top left. */
export async function photograph({ stage, views }, { x = 0, y = 0, zoom = 1, time = 0 }) {
  const { clientWidth, clientHeight } = stage.element;
  stage.camera.lookAt({ x: x + clientWidth / 2 / zoom, y: y + clientHeight / 2 / zoom }, zoom);
  for (const view of views) view.time = time;
  const canvas = stage.element.querySelector('canvas');
  const copy = blankCanvas(canvas.width, canvas.height);
  // WebGL's picture can be read only within the frame that drew it.
  await new Promise((resolve) =>
    requestAnimationFrame(() => resolve(copy.drawImage(canvas, 0, 0))),
  );
  return copy;
}

export function paint(map, { x = 0, y = 0, zoom = 1, time = 0, width, height }) {
  const context = blankCanvas(width, height);
  map.paint(context, { x, y, width: width / zoom, height: height / zoom }, time);
  return context;
}

function blankCanvas(width, height) {
  const context = Object.assign(document.createElement('canvas'), { width, height }).getContext(
    '2d',
  );
  context.fillRect(0, 0, width, height);
  return context;
}

const LETTERS = { 0: '.', 4: 'R', 2: 'G', 1: 'B', 6: 'Y', 3: 'C', 5: 'M', 7: 'W' };

/** The middle pixel of each square, as text: a letter for a pure colour, in lower case at half strength. */
export function sketch(context, columns, rows, step) {
  const letterAt = (column, row) => {
    const [x, y] = [column, row].map((at) => Math.floor((at + 0.5) * step));
    const channels = [...context.getImageData(x, y, 1, 1).data.subarray(0, 3)];
    const letter = LETTERS[channels.reduce((bits, value) => 2 * bits + Number(value > 3), 0)];
    const areAll = (level) => channels.every((value) => value <= 3 || Math.abs(value - level) <= 3);
    return areAll(255) ? letter : areAll(128) ? letter.toLowerCase() : '?';
  };
  const line = (row) => Array.from({ length: columns }, (_, column) => letterAt(column, row));
  return Array.from({ length: rows }, (_, row) => line(row).join('')).join('/');
}

/** The colours in a picture, as `red,green,blue`. */
export function coloursIn(context) {
  const { data } = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  const pixels = new Set(new Uint32Array(data.buffer));
  return [...pixels].map((pixel) => `${new Uint8Array(Uint32Array.of(pixel).buffer, 0, 3)}`);
}
