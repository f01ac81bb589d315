import type { TiledObject, Tileset } from './model.ts';
import type { Part } from './part.ts';
import { NO_PROPERTIES, overlay, readProperties } from './properties.ts';
import { readShape } from './shape.ts';

/** What a template can give an object. */
export type Template = Omit<TiledObject, 'id' | 'place' | 'x' | 'y'>;

const BLANK: Template = {
  name: '',
  class: '',
  properties: NO_PROPERTIES,
  width: 0,
  height: 0,
  rotation: 0,
  opacity: 1,
  visible: true,
  shape: { kind: 'rectangle' },
};

/** An object's own values laid over its template's, with nothing yet from its tile. */
export function readOverTemplate(
  part: Part,
  tilesets: readonly Tileset[],
  template: Template = BLANK,
): TiledObject {
  return {
    id: part.whole('id', 0, 0),
    place: part.place,
    x: part.number('x', 0),
    y: part.number('y', 0),
    name: part.text('name', template.name),
    class: part.classOrType() || template.class,
    properties: overlay(template.properties, readProperties(part)),
    width: part.number('width', template.width),
    height: part.number('height', template.height),
    rotation: part.number('rotation', template.rotation),
    opacity: part.number('opacity', template.opacity),
    visible: part.flag('visible', template.visible),
    shape: readShape(part, tilesets) ?? template.shape,
  };
}

/** Fills in what a tile object leaves to its tile. It comes last: an instance may swap the tile. */
export function inheritFromTile(object: TiledObject): TiledObject {
  if (object.shape.kind !== 'tile') return object;
  const { tile } = object.shape;
  const size = tile.region ?? tile.image;
  return {
    ...object,
    class: object.class || tile.class,
    properties: overlay(tile.properties, object.properties),
    width: object.width || (size?.width ?? tile.tileset.tileWidth),
    height: object.height || (size?.height ?? tile.tileset.tileHeight),
  };
}
