import { type Container, ViewContainer } from 'pixi.js';
import type { Point } from '../math/index.ts';

/**
 * The frontmost sprite or shape in a container that lies under a point of the screen, however it is
 * nested and turned. The stage runs without PixiJS's own events.
 *
 * @example
 * readGestures(stage.element, { ...gestures, tap: (at) => hitTest(stage.world, at)?.destroy() }, signal);
 */
export function hitTest(container: Container, point: Point): Container | undefined {
  if (!container.visible) return undefined;
  if (container.sortableChildren) container.sortChildren();
  for (const child of container.children.toReversed()) {
    const hit = hitTest(child, point);
    if (hit) return hit;
  }
  return container instanceof ViewContainer && container.containsPoint(container.toLocal(point))
    ? container
    : undefined;
}
