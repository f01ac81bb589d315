/** A 0xRRGGBB colour as `#rrggbb`. */
export function cssColour(colour: number): string {
  return `#${colour.toString(16).padStart(6, '0')}`;
}
