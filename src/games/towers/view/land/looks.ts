import type { Landscape } from '../../pack/landscapes.ts';
import { ASH } from './looks/ash.ts';
import type { LandscapeLook } from './looks/look.ts';
import { MEADOW } from './looks/meadow.ts';
import { NEON } from './looks/neon.ts';
import { SNOW } from './looks/snow.ts';

export const LOOKS: Readonly<Record<Landscape, LandscapeLook>> = {
  meadow: MEADOW,
  snow: SNOW,
  ash: ASH,
  neon: NEON,
};
