import { LIMIT } from '../limits.ts';
import { quote } from '../wording.ts';
import { readImage } from './image.ts';
import type { Chunk, Layer, LayerBase, TiledObject } from './model.ts';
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
  return owner
    .parts('layers')
    .map((part) =>
      readLayer(part.labelled(`layer ${quote(part.text('name', ''))}`), context, depth),
    );
}

function readLayer(part: Part, context: LayerContext, depth: number): Layer {
  const base = readBase(part);
  switch (part.oneOf('type', ['tilelayer', 'objectgroup', 'imagelayer', 'group'])) {
    case 'tilelayer':
      return { ...base, kind: 'tiles', chunks: context.chunksOf(part) };
    case 'objectgroup':
      return {
        ...base,
        kind: 'objects',
        drawOrder: part.oneOf('draworder', ['topdown', 'index']),
        objects: part.parts('objects').map(context.readObject),
      };
    case 'imagelayer':
      return {
        ...base,
        kind: 'image',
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
  };
}
