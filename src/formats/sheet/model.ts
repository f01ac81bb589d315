import type { Box, Point } from '../../math/index.ts';

/** One picture of a sprite sheet. */
export interface SheetFrame {
  /** The pixels as they lie in the picture, so with width and height swapped if rotated. */
  readonly source: Box;
  /** Whether the frame lies turned by 90° clockwise in the picture. */
  readonly isRotated: boolean;
  /** Where the trimmed part stands in the whole frame. */
  readonly offset: Point;
  /** Of the whole frame. */
  readonly size: { readonly width: number; readonly height: number };
  readonly milliseconds: number;
}

export const DIRECTIONS = ['forward', 'reverse', 'pingpong', 'pingpong_reverse'] as const;

/** A named run of frames. Both ends belong to it. */
export interface SheetTag {
  readonly name: string;
  readonly from: number;
  readonly to: number;
  readonly direction: (typeof DIRECTIONS)[number];
  /** How often it plays, unless for ever. As in Aseprite, each way of a ping-pong counts as one. */
  readonly repeats: number | undefined;
}

/** A slice as it stands in one frame. */
export interface SheetSlice {
  /** In the whole frame. */
  readonly bounds: Box;
  /** From the top left corner of `bounds`. */
  readonly pivot?: Point;
}

/** A slice through all frames. Each key holds from its frame until the next key's. */
export interface KeyedSlice {
  readonly name: string;
  readonly keys: readonly { readonly frame: number; readonly slice: SheetSlice }[];
}

export interface SheetContents {
  readonly frames: readonly SheetFrame[];
  /** Of each frame, or empty. */
  readonly frameNames: readonly string[];
  readonly tags: readonly SheetTag[];
  readonly slices: readonly KeyedSlice[];
  /** The picture's path as the file has it, or empty. */
  readonly image: string;
}
