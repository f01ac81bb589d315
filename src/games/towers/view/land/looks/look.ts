import type { Palette } from 'gridwright/land';
import type { Role } from '../roles.ts';

/** The main colours of a map, in CSS. */
export type Colours = Readonly<Record<'grass' | 'road' | 'water' | 'woods' | 'rock', string>>;

/** All that sets one landscape apart. */
export interface LandscapeLook {
  readonly palette: Palette;
  /** The ground as 0xRRGGBB, where no tree is a pine and where all are. */
  readonly ground: readonly [lowland: number, upland: number];
  readonly colours: Omit<Colours, 'grass'>;
  /** The picture for each part, or `undefined` to leave it out. A tree fits its part's `TREE_SIZES`. */
  readonly cast: Readonly<Record<Role, string | undefined>>;
  /** Without it, the map is a concert ground, with a catwalk for a road and a crowd for the wilds. */
  readonly country?: Country;
}

/** The surroundings of a cave and a castle. */
export interface Country {
  /** `#rrggbb`, round a lair and at its mouth. */
  readonly blight: readonly [stain: string, glow: string];
  /** The 0xRRGGBB multiplier that matches rocks to the cave that they lean on. */
  readonly caveTint: number;
  readonly cobbles: readonly string[];
  readonly mortar: string;
}
