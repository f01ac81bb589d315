/** A new canvas off the page, by its 2D context. */
export function createCanvas(
  width: number,
  height: number,
  settings?: CanvasRenderingContext2DSettings,
): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', settings);
  if (!context) throw new Error(`This browser gives no canvas of ${width} × ${height} pixels.`);
  return context;
}
