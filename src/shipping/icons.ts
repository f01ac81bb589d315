import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

export const GROUND = '#2b1d26';
export const APPLE_ICON = 'apple-touch-icon.png';
export const SVG_ICON = 'app-icon.svg';
export const PNG_ICONS = [192, 512].map((side) => ({ side, path: `app-icon-${side}.png` }));

let renderer: ReturnType<typeof loadRenderer> | undefined;

async function loadRenderer() {
  const { initWasm, Resvg } = await import('@resvg/resvg-wasm');
  const file = createRequire(import.meta.url).resolve('@resvg/resvg-wasm/index_bg.wasm');
  await initWasm(readFileSync(file));
  return Resvg;
}

/** An app's icons, from the `data:` address of a picture. WebP cannot be drawn here, and gets only the SVG. */
export async function iconsOf(address: string): Promise<Map<string, Uint8Array>> {
  renderer ??= loadRenderer();
  const Resvg = await renderer;
  const draw = (svg: string, value: number) =>
    new Resvg(svg, { fitTo: { mode: 'width', value } }).render();

  const picture = `<image x="64" y="64" width="384" height="384" image-rendering="optimizeSpeed" style="image-rendering:pixelated" href="${encodeURI(address)}"/>`;
  const onGround = (rounding: number) =>
    svgOf(`<rect width="512" height="512" rx="${rounding}" fill="${GROUND}"/>${picture}`);
  const icons = new Map<string, Uint8Array>([[SVG_ICON, Buffer.from(onGround(96))]]);
  if (!draw(svgOf(picture), 64).pixels.some(Boolean)) return icons;

  for (const { side, path } of PNG_ICONS) icons.set(path, draw(onGround(96), side).asPng());
  // iOS rounds the corners itself, and shows clear ones black.
  return icons.set(APPLE_ICON, draw(onGround(0), 180).asPng());
}

function svgOf(content: string): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">${content}</svg>`;
}
