/** The 0xRRGGBB colour that lies `part` of the way between two, and never beyond either. */
export function mixColours(from: number, to: number, part: number): number {
  const weight = Math.max(0, Math.min(1, part));
  const channel = (shift: number) =>
    Math.round(((from >> shift) & 255) * (1 - weight) + ((to >> shift) & 255) * weight) << shift;
  return channel(16) | channel(8) | channel(0);
}
