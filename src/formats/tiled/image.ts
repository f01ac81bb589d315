import type { TiledImage } from './model.ts';
import type { Part } from './part.ts';

/** The image that a tileset, tile or layer names. It is not opened: a map reads without it. */
export function readImage(owner: Part): TiledImage | undefined {
  const source = owner.text('image', '');
  if (source === '') return undefined;
  return {
    source,
    place: owner.place,
    width: owner.optionalCount('imagewidth'),
    height: owner.optionalCount('imageheight'),
    transparent: owner.colour('transparentcolor'),
  };
}
