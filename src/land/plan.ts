import type { Palette } from './palette.ts';

/** A `yard` is trodden like a road but keeps its corners. The `wilds` are deep woods beyond the map. */
export type Ground = 'grass' | 'road' | 'yard' | 'water' | 'rock' | 'tree' | 'pine' | 'wilds';

/** What a game says about its map, for a `Countryside` to draw. */
export interface LandPlan {
  readonly width: number;
  readonly height: number;
  /** The colour of the grass, as 0xRRGGBB. */
  readonly green: number;
  /** By default `MEADOW`. */
  readonly palette?: Palette;
  /** Whether roads and shores keep close to their tiles' edges, instead of sweeping and swaying. */
  readonly squared?: boolean;
  /** Is asked about tiles at any distance from the map. */
  groundAt(x: number, y: number): Ground;
  /** Whether the road runs on under a tile of other ground. */
  hasRoadUnder?(x: number, y: number): boolean;
  /** Whether crowns must not overhang this tile from the south. */
  isKeptClear?(x: number, y: number): boolean;
  /** The foot of a large building that this tile is under or touches. Trees make way for it. */
  landmarkBy?(x: number, y: number): { readonly y: number } | undefined;
}
