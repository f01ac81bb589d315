import { type Problem, Problems } from '../core/index.ts';
import { adviseOnArt } from '../formats/art/check-art.ts';
import type { Pack } from '../formats/index.ts';
import type { OpenPack } from './open-pack.ts';

/** Every warning on a sound pack, which comes first in `packs`. Some take too long for a player's start. */
export async function adviceOn(
  { entry, contents, warnings }: OpenPack,
  packs: readonly Pack[],
): Promise<readonly Problem[]> {
  const problems = new Problems();
  for (const warning of warnings) problems.warn(warning, warning.message);
  const { advise, castingOf } = await entry.headless();
  problems.attempt(() => advise?.(packs, contents, problems));
  if (castingOf) adviseOnArt(packs, castingOf(packs[0], contents), problems);
  return problems.list;
}
