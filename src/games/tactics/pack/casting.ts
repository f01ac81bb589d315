import type { PackContents } from 'gridwright/core';
import { type Casting, type Pack, pictureNamesIn } from 'gridwright/formats';
import { SIDES } from '../rules/level.ts';
import type { TacticsPack } from './read-pack.ts';

/** The marks on the map, which code paints unless the pack has `tile-NAME`. */
export const TILE_MARKS = ['move', 'strike', 'heal', 'goal', 'danger', 'cursor'] as const;

/** The names by which a pack may have pictures. */
export function castingOf(pack: Pack, contents: PackContents): Casting {
  // The pack was read with this game's own reader.
  const { lore, levels } = contents as TacticsPack;
  const figures = [...lore.units].flatMap(([name, { look = name }]) => [name, look]);
  const weapons = [...lore.weapons.keys()].map((name) => name.replaceAll(' ', '-'));
  const names = [
    ...figures.flatMap((name) => [name, ...SIDES.map((side) => `${name}-${side}`)]),
    ...[...lore.speakers.values()].map(({ portrait }) => `portrait-${portrait}`),
    ...[...weapons, ...lore.items.keys(), ...lore.skills.keys()].map((name) => `icon-${name}`),
    ...weapons.map((name) => `shot-${name}`),
    ...TILE_MARKS.map((mark) => `tile-${mark}`),
    ...SIDES.map((side) => `base-${side}`),
    // A story that asks for a background by another name is warned of that.
    ...pictureNamesIn(pack).filter((name) => name.startsWith('background-')),
  ];
  return { names, otherSheets: levels.flatMap(({ palette }) => palette?.file ?? []) };
}
