/** Light, base, shade and line. Drawings use the first team's, which is swapped for the others'. */
export type Ramp = readonly [string, string, string, string];

/** By side. Each also has a base of its own shape, so that colour is not the only sign. */
export const TEAMS: readonly { readonly ramp: Ramp; readonly corners: number }[] = [
  { ramp: ['#86c6ff', '#3f82de', '#2c50a4', '#1b2554'], corners: 0 },
  { ramp: ['#ff9466', '#e0503c', '#a02f3a', '#521a28'], corners: 4 },
  { ramp: ['#dcaeff', '#9a5bd0', '#683a9c', '#331a54'], corners: 6 },
];

export function coloursOf(side: number): Map<string, string> {
  return new Map(TEAMS[0].ramp.map((colour, tone) => [colour, TEAMS[side].ramp[tone]]));
}
