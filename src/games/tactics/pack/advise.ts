import { type FilePlace, type PackContents, Problems } from 'gridwright/core';
import {
  type CatalogSchema,
  findPicture,
  type Pack,
  quote,
  readCatalog,
  readTable,
} from 'gridwright/formats';
import { keyOf } from './named.ts';
import type { TacticsPack } from './read-pack.ts';
import { RULE_SCHEMAS } from './schemas.ts';

/** Where something is defined. One that another is `like` has its use in that. */
interface Defined {
  readonly key: string;
  readonly name: string;
  readonly model?: string;
  readonly place: FilePlace;
}

/** Warns of what a sound pack has in vain or lacks. It is too much to say at every run. */
export function advise(packs: readonly Pack[], contents: PackContents, problems: Problems): void {
  // The pack was read with this game's own reader, which has reported its faults.
  const read = contents as TacticsPack;
  const [pack] = packs;
  const used = usedIn(read);
  const units = blocksIn(pack, 'units.txt');

  function warnOfUnused(kind: keyof typeof used, all: readonly Defined[], fault: string): void {
    const models = new Set(all.map(({ model }) => model));
    for (const { key, name, place } of all) {
      if (!used[kind].has(key) && !models.has(key)) {
        problems.warn(place, `${kind} ${quote(name)} ${fault}, or remove it`);
      }
    }
  }
  warnOfUnused('unit', units, 'never appears; place it in a battle');
  warnOfUnused('weapon', weaponsIn(pack), 'never appears; give it to a unit');
  warnOfUnused('item', blocksIn(pack, 'items.txt'), 'never appears; give it to a unit');
  warnOfUnused('skill', blocksIn(pack, 'skills.txt'), 'never appears; give it to a unit');
  warnOfUnused('terrain', blocksIn(pack, 'terrain.txt'), 'is on no map; paint it on one');
  for (const { name, place } of read.story ? blocksIn(pack, 'battles.txt') : []) {
    if (used.battle.has(name)) continue;
    problems.warn(place, `the story never starts battle ${quote(name)}; add ">>> battle ${name}"`);
  }

  const hasPicture = (stem: string) => packs.some((source) => findPicture(source, stem));
  for (const { key, name, place } of units) {
    const look = read.lore.units.get(key)?.look ?? key;
    if (!used.unit.has(key) || hasPicture(key) || hasPicture(look)) continue;
    problems.warn(
      place,
      `${quote(name)} has no picture, so it gets a stand-in; add art/${look}.svg`,
    );
  }
}

/** The names of all that a player can meet. What an unused unit carries counts, as that has its own warning. */
function usedIn({ levels, story }: TacticsPack) {
  const battles = levels.map(({ data }) => data);
  const directions = story?.directions.map(({ direction }) => direction) ?? [];
  const kinds = battles[0].units;
  const gifts = directions.flatMap((one) => (one.verb === 'give' ? one.thing : []));
  return {
    unit: new Set([
      ...battles.flatMap(({ placements }) => placements.map(({ unit }) => unit)),
      ...directions.flatMap((one) => (one.verb === 'join' ? one.unit : [])),
      ...directions.flatMap((one) => (one.verb === 'place' ? one.arrival.unit : [])),
    ]),
    weapon: new Set([...gifts, ...kinds.flatMap(({ weapons }) => weapons)]),
    item: new Set([...gifts, ...kinds.flatMap(({ items }) => items)]),
    skill: new Set(kinds.flatMap(({ skills }) => skills.map(({ name }) => name))),
    terrain: new Set(battles.flatMap(({ terrains }) => terrains.map(({ name }) => name))),
    battle: new Set(directions.flatMap((one) => (one.verb === 'battle' ? one.id : []))),
  };
}

function blocksIn(pack: Pack, name: Exclude<keyof typeof RULE_SCHEMAS, 'weapons.csv'>): Defined[] {
  const file = pack.find(name);
  const schema: CatalogSchema = RULE_SCHEMAS[name];
  return file ? readCatalog(file, schema, new Problems()) : [];
}

function weaponsIn(pack: Pack): Defined[] {
  return readTable(pack.require('weapons.csv'), RULE_SCHEMAS['weapons.csv'], new Problems()).map(
    ({ values: { name = '' }, place }) => ({ key: keyOf(name), name, place }),
  );
}
