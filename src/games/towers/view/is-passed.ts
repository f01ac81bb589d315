import type { PackLevel } from '../pack/read-pack.ts';
import { DIFFICULTIES, modesOf } from '../rules/level.ts';
import { variantName } from './variant.ts';
import type { Venue } from './venue.ts';

/** Whether a level has been won in any way. One that has no end only has to be tried. */
export function isPassed({ progress }: Venue, { id, data }: PackLevel): boolean {
  return modesOf(data.map).some((mode) =>
    DIFFICULTIES.some(
      (difficulty) => progress.best(id, variantName({ mode, difficulty })) !== undefined,
    ),
  );
}
