import {
  Atlas,
  blur,
  glow,
  glsl,
  grey,
  outline,
  pulse,
  SpriteLayer,
  Stage,
  wave,
} from 'gridwright/stage';

const SHADERS = { blur, glow, glsl, grey, outline, pulse, wave };
const { signal } = new AbortController();
const layer = new SpriteLayer();
let [stage, square] = [];

/**
 * The pixels of a red square, 40 wide in the middle of a black stage, with its upper quarter green.
 * Each of `calls` is a shader's name and arguments, for one such square 100 further to the right.
 */
export async function photograph(calls, seconds) {
  if (!stage) {
    stage = await Stage.open(document.querySelector('div'), signal);
    stage.world.addChild(layer.container);
    stage.camera.lookAt({ x: 100, y: 50 });
    const box = { x: -20, y: -20, width: 40, height: 40 };
    square = new Atlas(1, signal).addPainting(box, 1, (context) => {
      Object.assign(context, { fillStyle: '#f00' }).fillRect(-20, -20, 40, 40);
      Object.assign(context, { fillStyle: '#0f0' }).fillRect(-20, -20, 40, 10);
    });
  }
  const shaders = calls.map(([name, ...given]) => name && SHADERS[name](...given));
  for (const [at, shader] of shaders.entries())
    layer.draw(square, 50 + 100 * at, 50, { shader, seconds });
  layer.finish();

  const copy = new OffscreenCanvas(200, 100).getContext('2d');
  // WebGL's picture can be read only within the frame that drew it.
  await new Promise((resolve) =>
    requestAnimationFrame(() => resolve(copy.drawImage(stage.element.firstChild, 0, 0))),
  );
  return btoa(String.fromCharCode(...copy.getImageData(0, 0, 200, 100).data));
}
