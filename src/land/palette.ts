import type { Context, Stone } from './brush.ts';
import type { Luck } from './luck.ts';

/** Paints a small thing round a spot, reaching at most 0.9 tiles from it. */
export type GroundMark = (context: Context, luck: Luck, x: number, y: number) => void;

/** The colours and small marks that make one landscape of a plan. Strings are CSS colours. */
export interface Palette {
  readonly turf: {
    /** What the ground pales towards beside a road, as 0xRRGGBB. */
    readonly sunlit: number;
    readonly broadBlotches: readonly string[];
    readonly fineBlotches: readonly string[];
    /** Lies on every other open tile. */
    readonly chequer: string;
    /** The line between open tiles, where the ground is paved. */
    readonly joint?: string;
  };
  readonly growth?: {
    readonly sprig: (context: Context, colour: string, x: number, y: number, size: number) => void;
    readonly sprigs: readonly string[];
    readonly underTrees: string;
    /** Comes in beds. */
    readonly bloom: GroundMark;
    /** Is strewn evenly. */
    readonly patch: GroundMark;
  };
  readonly woods: {
    /** From the fringe to the depths. */
    readonly floor: readonly [string, string, string];
    /** The 0xRRGGBB multiplier of the deepest trees. */
    readonly deepestTint: number;
  };
  /** The ground under rocks. */
  readonly scree?: string;
  readonly stone: Stone;
  /** Without it, a game paints its own road. */
  readonly road?: {
    readonly bank: string;
    readonly edge: string;
    readonly margin: string;
    readonly middle: string;
    readonly wear: readonly string[];
    readonly grit: string;
    readonly rut: string;
    readonly verge: string;
    readonly tuft: string;
    /** Lies on each tile of it. */
    readonly tracks?: GroundMark;
  };
  readonly pond: {
    /** Light cast on the ground, in several coats. */
    readonly glow?: string;
    readonly damp: string;
    readonly rim: string;
    readonly line: string;
    readonly bank: readonly [lit: string, base: string, shade: string];
    readonly foam: string;
    readonly shallows: string;
    readonly depths: readonly [string, string, string];
    readonly tuft?: string;
    readonly inshore: GroundMark;
    readonly offshore: GroundMark;
  };
}
