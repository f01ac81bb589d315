/** What the ground and the scenery of a level may look like. The first is the default. */
export const LANDSCAPES = ['meadow', 'snow', 'ash', 'neon'] as const;
export type Landscape = (typeof LANDSCAPES)[number];
