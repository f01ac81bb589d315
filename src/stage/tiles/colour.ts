/** One of Tiled's colours, `#rrggbb` or `#aarrggbb`, as CSS writes it. */
export function cssOf(colour: string): string {
  return `#${colour.slice(-6)}${colour.slice(1, -6)}`;
}
