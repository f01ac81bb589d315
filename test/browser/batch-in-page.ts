import { Atlas, SpriteBatch, SpriteLayer, Stage } from 'gridwright/stage';

const { signal } = new AbortController();
let [stage, pictures] = [];

/** Each is on a page of its own, has a colour of its own, and looks different turned or mirrored. */
function flag(index) {
  const box = { x: -10, y: -30, width: 30, height: 30 };
  return new Atlas(1, signal).addPainting(box, 1, (context) => {
    context.fillStyle = `hsl(${index * 33} 100% 50%)`;
    context.fillRect(-10, -30, 30, 30);
    Object.assign(context, { fillStyle: '#fff' }).fillRect(-10, -30, 12, 12);
  });
}

/** The pixels of the last of some frames, each a list of `[picture, x, y, look]`. */
export async function photograph(kind, frames) {
  stage ??= await Stage.open(document.querySelector('div'), signal);
  pictures ??= Array.from({ length: 11 }, (_, index) => flag(index));
  stage.camera.lookAt({ x: 90, y: 40 }, 1.5);
  const layer = new { SpriteBatch, SpriteLayer }[kind]({ sorted: true });
  stage.world.addChild(layer.container);
  layer.container.position.set(6, -4);

  const copy = new OffscreenCanvas(300, 150).getContext('2d');
  for (const sprites of frames) {
    for (const [picture, ...rest] of sprites) layer.draw(pictures[picture], ...rest);
    layer.finish();
    // WebGL's picture can be read only within the frame that drew it.
    await new Promise((resolve) =>
      requestAnimationFrame(() => resolve(copy.drawImage(stage.element.firstChild, 0, 0))),
    );
  }
  layer.container.destroy({ children: true });
  return [...copy.getImageData(0, 0, 300, 150).data];
}
