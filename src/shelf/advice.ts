import { type Problem, Problems } from '../core/index.ts';
import type { Pack } from '../formats/index.ts';
import { adviseOnArt } from '../formats/internal.ts';
import { labelOf } from './label.ts';
import type { OpenPack } from './open-pack.ts';
import { toolsOf } from './shelf.ts';

/** Every warning on a sound pack, which comes first in `packs`. Some take too long for a player's start. */
export async function adviceOn(
  opened: OpenPack,
  packs: readonly Pack[],
): Promise<readonly Problem[]> {
  const { entry, contents, warnings } = opened;
  const problems = new Problems();
  for (const warning of warnings) problems.warn(warning, warning.message);
  const [{ castingOf }, { advise }] = await Promise.all([entry.headless(), toolsOf(entry)]);
  problems.attempt(() => advise?.(packs, contents, problems));
  if (castingOf) adviseOnArt(packs, castingOf(packs[0], contents), problems);
  problems.attempt(() => labelOf(packs[0], opened, problems));
  return problems.list;
}
