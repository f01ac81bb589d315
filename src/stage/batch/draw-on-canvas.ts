import { type CanvasRenderer, type Container, canvasUtils } from 'pixi.js';
import { type Flock, ROW } from './sprite-list.ts';

const WHITE = 0xffffff;

/** Draws sprites in a container's place. */
export function drawOnCanvas(
  { canvasContext }: CanvasRenderer,
  container: Container,
  { list, table, order }: Flock,
): void {
  const { floats, words } = list;
  const context = canvasContext.activeContext;
  canvasContext.setBlendMode('normal');
  context.save();
  canvasContext.setContextTransform(container.groupTransform);
  const { a, b, c, d, e, f } = context.getTransform();
  for (let rank = 0; rank < list.count; rank++) {
    const row = (order ? order[rank] : rank) * ROW;
    const { texture, page, frame, box, isCrisp } = table.pictures[words[row + 6]];
    const x = floats[row];
    const y = floats[row + 1];
    context.setTransform(a, b, c, d, a * x + c * y + e, b * x + d * y + f);
    if (floats[row + 2] !== 0) context.rotate(floats[row + 2]);
    context.scale(floats[row + 3], floats[row + 4]);
    context.globalAlpha = (container.groupAlpha * (words[row + 5] >>> 24)) / 255;
    context.imageSmoothingEnabled = !isCrisp;

    const tint = words[row + 5] & WHITE;
    if (tint === WHITE) {
      const { x, y, width, height } = frame;
      context.drawImage(page, x, y, width, height, box.x, box.y, box.width, box.height);
    } else {
      const tinted = canvasUtils.getTintedCanvas({ texture }, tint);
      context.drawImage(tinted, box.x, box.y, box.width, box.height);
    }
  }
  context.restore();
}
