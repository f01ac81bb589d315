import type { Problems } from 'gridwright/core';
import { foldName, type ObjectLayer, type TiledObject, unknownWord } from 'gridwright/formats';

export interface Things {
  readonly lairs: readonly TiledObject[];
  readonly castle?: TiledObject;
}

/** Sorts the objects of the layer `things` by class. */
export function readThings(layer: ObjectLayer, problems: Problems): Things {
  const lairs: TiledObject[] = [];
  let castle: TiledObject | undefined;
  for (const object of layer.objects) {
    const report = (fault: string) => problems.error(object.place, `object ${object.id}: ${fault}`);
    const name = foldName(object.class.trim());
    if (name === 'lair') lairs.push(object);
    else if (name === '') report('it has no class; set its class to lair or castle');
    else if (name !== 'castle')
      report(unknownWord(object.class, 'a class of object', ['lair', 'castle']));
    else if (castle) report(`object ${castle.id} is the castle already, and a map has only one`);
    else castle = object;
  }
  return { lairs, castle };
}
