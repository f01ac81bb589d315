import { useEffect, useRef } from 'preact/hooks';

interface SketchProps {
  readonly width: number;
  readonly height: number;
  /** It is painted again when one of these changes. */
  readonly inputs: readonly unknown[];
  paint(context: CanvasRenderingContext2D): void;
}

/** A small picture that code paints. Painting takes a moment, so it waits until it is scrolled to. */
export function Sketch({ width, height, inputs, paint }: SketchProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const element = canvas.current;
    const watcher = new IntersectionObserver(([{ isIntersecting }]) => {
      const context = isIntersecting && element?.getContext('2d', { willReadFrequently: true });
      if (!context) return;
      watcher.disconnect();
      context.imageSmoothingQuality = 'high';
      paint(context);
    });
    if (element) watcher.observe(element);
    return () => watcher.disconnect();
  }, inputs);
  return <canvas ref={canvas} width={width} height={height} />;
}
