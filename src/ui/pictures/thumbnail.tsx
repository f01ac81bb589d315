import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Picture } from '../../stage/index.ts';

/** A picture of the world's atlas, shown in a menu. It is decoration. */
export function Thumbnail({ picture }: { picture: Picture }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (!canvas.current) return;
    const { x, y, width, height } = picture.frame;
    Object.assign(canvas.current, { width, height });
    canvas.current
      .getContext('2d')
      ?.drawImage(picture.page, x, y, width, height, 0, 0, width, height);
  }, [picture]);
  return <canvas ref={canvas} class={`thumbnail ${picture.isCrisp ? 'crisp' : ''}`} />;
}
