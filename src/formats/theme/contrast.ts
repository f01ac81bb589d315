/** What WCAG asks of ordinary text. */
export const LEAST_CONTRAST = 4.5;
export const [BLACK, WHITE] = ['#000000', '#ffffff'];

/** Colours are written `#rrggbb`. */
export function mix(colour: string, other: string, percent: number): string {
  const towards = channelsOf(other);
  const channels = channelsOf(colour).map((own, at) => own + ((towards[at] - own) * percent) / 100);
  return `#${channels.map((value) => Math.round(value).toString(16).padStart(2, '0')).join('')}`;
}

/** WCAG's ratio, from 1 to 21. */
export function contrast(one: string, other: string): number {
  const [a, b] = [luminanceOf(one) + 0.05, luminanceOf(other) + 0.05];
  return Math.max(a / b, b / a);
}

/** Black or white, whichever stands out more from a colour. */
export function poleFor(colour: string): string {
  return contrast(colour, BLACK) > contrast(colour, WHITE) ? BLACK : WHITE;
}

/** A colour, made just so much lighter or darker that it reads on each of some alike grounds. */
export function readable(colour: string, grounds: readonly string[], least = LEAST_CONTRAST) {
  const pole = poleFor(grounds[0]);
  for (let percent = 0; percent < 100; percent += 4) {
    const moved = mix(colour, pole, percent);
    if (grounds.every((ground) => contrast(moved, ground) >= least)) return moved;
  }
  return pole;
}

function channelsOf(colour: string): number[] {
  return [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
}

/** A polynomial within 0.002 of sRGB's curve, as this layer takes no powers. */
function luminanceOf(colour: string): number {
  const [red, green, blue] = channelsOf(colour).map((channel) => {
    const value = channel / 255;
    return value * (value * (value * 0.305306011 + 0.682171111) + 0.012522878);
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}
