import { LIMIT } from '../limits.ts';
import { quote } from '../wording.ts';
import { readImage } from './image.ts';
import { BLEND_MODES, type Chunk, type Layer, type LayerBase, type TiledObject } from './model.ts';
import type { Part } from './part.ts';
import { readProperties } from './properties.ts';

export interface LayerContext {
  chunksOf(layer: Part): readonly Chunk[];
  readObject(object: Part): TiledObject;
}

/** The layers of a map, or of a group that lies `depth` groups deep. */
export function readLayers(owner: Part, context: LayerContext, depth = 0): Layer[] {
  if (depth > LIMIT.nesting) {
    throw owner.error(`groups are nested deeper than the limit of ${LIMIT.nesting}`);
  }
  return owner.each('layers', (part) =>
    readLayer(part.labelled(`layer ${quote(part.text('name', ''))}`), context, depth),
  );
}

function readLayer(part: Part, context: LayerContext, depth: number): Layer {
  const base = readBase(part);
  switch (part.kind('type', ['tilelayer', 'objectgroup', 'imagelayer', 'group'])) {
    case 'tilelayer':
      return { ...base, kind: 'tiles', chunks: context.chunksOf(part) };
    case 'objectgroup':
      return {
        ...base,
        kind: 'objects',
        drawOrder: part.oneOf('draworder', ['topdown', 'index']),
        objects: part.each('objects', context.readObject),
      };
    case 'imagelayer':
      return {
        ...base,
        kind: 'image',
        // Before Tiled 0.15, an image layer had a position in place of an offset.
        offset: part.has('offsetx')
          ? base.offset
          : { x: part.number('x', 0), y: part.number('y', 0) + base.offset.y },
        image: readImage(part),
        repeatX: part.flag('repeatx', false),
        repeatY: part.flag('repeaty', false),
      };
    case 'group':
      return { ...base, kind: 'group', layers: readLayers(part, context, depth + 1) };
  }
}

function readBase(part: Part): LayerBase {
  return {
    name: part.text('name', ''),
    place: part.place,
    class: part.text('class', ''),
    properties: readProperties(part),
    visible: part.flag('visible', true),
    opacity: part.number('opacity', 1),
    offset: { x: part.number('offsetx', 0), y: part.number('offsety', 0) },
    parallax: { x: part.number('parallaxx', 1), y: part.number('parallaxy', 1) },
    tint: part.colour('tintcolor'),
    blend: part.oneOf('mode', BLEND_MODES),
  };
}
