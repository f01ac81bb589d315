import { type PackContents, Problems } from 'gridwright/core';
import { type Casting, type CatalogSchema, type Pack, readCatalog } from 'gridwright/formats';
import type { TowersContents } from './read-pack.ts';
import { scenesIn } from './read-scenes.ts';
import { RULE_SCHEMAS } from './schemas.ts';

/** The names by which a pack may have pictures. What no level uses counts, as it has its own warning. */
export function castingOf(pack: Pack, contents: PackContents): Casting {
  // The pack was read with this game's own reader, which has reported its faults.
  const { scenes } = (contents as TowersContents).look;
  const [towers, units, spells] = (['towers.txt', 'units.txt', 'spells.txt'] as const).map(
    (name) => {
      const file = new Problems().attempt(() => pack.find(name));
      const schema: CatalogSchema = RULE_SCHEMAS[name];
      return file ? readCatalog(file, schema, new Problems()).map(({ key }) => key) : [];
    },
  );
  const names = [
    ...[...towers, ...units, ...spells.map((name) => `spell-${name}`)],
    ...[...towers, ...spells].flatMap((name) => [`shot-${name}`, `soldier-${name}`]),
    ...scenes.band.flatMap((name) => [name, `portrait-${name}`]),
    ...scenesIn(scenes).flatMap(({ backdrop }) => backdrop ?? []),
  ];
  return { names };
}
