import type { Problems } from 'gridwright/core';
import { BadValue, field, type PackFile, quote } from 'gridwright/formats';
import { GROWING, MOST, MOVEMENTS, type UnitKind } from '../rules/level.ts';
import type { Described, UnitLore } from './lore.ts';
import { type Named, namesOf, referTo, titleFrom } from './named.ts';
import { readKinds } from './read-kinds.ts';
import { WordReader } from './word-reader.ts';

interface Gear {
  readonly weapons: Named<unknown>;
  readonly items: Named<unknown>;
  readonly skills: Named<unknown>;
}

const NO_GROWTH = { health: 0, strength: 0, defence: 0 };
const ANY = { least: 0 } as const;
const MOST_LINES = 100;
const GROWING_FIGURE = field.oneOf(GROWING, 'a figure that grows');
const A_LEVEL = field.fraction({ most: 1000 });

export function unitSchema({ weapons, items, skills }: Gear) {
  const figure = field.whole({ most: MOST.figure });
  const says = field.text().repeated(MOST_LINES, ANY);
  return {
    kind: 'unit',
    most: MOST.kinds,
    properties: {
      health: field.whole({ least: 1, most: MOST.figure }),
      move: field.whole({ most: MOST.move }),
      weapon: namesOf('a weapon', weapons).repeated(MOST.carried, ANY),
      strength: figure.default(0),
      defence: figure.default(0),
      evasion: field.percent({ most: 100 }).default(0),
      movement: field.oneOf(MOVEMENTS, 'a kind of movement').default('foot'),
      item: namesOf('an item', items).repeated(MOST.carried, ANY),
      skill: field.custom((text) => parseSkill(text, skills)).repeated(MOST.carried, ANY),
      growth: field.custom(parseGrowth).default(NO_GROWTH),
      worth: figure.default(30),
      title: field.text().optional(),
      class: field.text().optional(),
      look: field.name().optional(),
      portrait: field.name().optional(),
      'says-selected': says,
      'says-kill': says,
      'says-fall': says,
    },
  };
}

/** Reads `units.txt`. */
export function readUnits(
  file: PackFile,
  gear: Gear,
  problems: Problems,
): Named<Described<UnitKind, UnitLore>> {
  return readKinds(file, unitSchema(gear), problems, ({ key, name, values, placeOf }) => {
    const { health, strength, defence, move, movement, evasion, growth, worth } = values;
    for (const property of ['weapon', 'item'] as const) {
      if (values[property].flat().length <= MOST.carried) continue;
      problems.error(placeOf(property), `a unit carries ${MOST.carried} ${property}s at most`);
    }
    return {
      kind: {
        name: key,
        ...{ health, strength, defence, move, movement, evasion, growth, worth },
        weapons: values.weapon.flat(),
        items: values.item.flat(),
        skills: values.skill.flat(),
      },
      lore: {
        title: values.title ?? titleFrom(name),
        class: values.class,
        look: values.look,
        portrait: values.portrait,
        says: {
          selected: values['says-selected'],
          kill: values['says-kill'],
          fall: values['says-fall'],
        },
      },
    };
  });
}

/** `vanguard`, `vanguard level 3` or `none`. */
function parseSkill(text: string, skills: Named<unknown>): UnitKind['skills'] {
  const words = new WordReader(text, '"skill <name>" or "skill <name> level <number>"');
  if (words.take('none')) return words.ended([]);
  const name = referTo(words.next(), 'a skill', skills);
  const level = words.take('level') ? words.whole('the level', 1, MOST.level) : 1;
  return words.ended([{ name, level }]);
}

/** `health 1.5 strength 0.5`: what each level adds. */
function parseGrowth(text: string): UnitKind['growth'] {
  const words = new WordReader(
    text,
    '"growth health 1.5 strength 0.5 defence 0.25", or part of that',
  );
  const growth = { ...NO_GROWTH };
  const given = new Set<string>();
  while (!words.isAtEnd) {
    const figure = GROWING_FIGURE.parse(words.next(), 'the figure');
    if (given.has(figure)) throw new BadValue(`${quote(figure)} is given twice`);
    given.add(figure);
    growth[figure] = Math.round(100 * A_LEVEL.parse(words.next(), `the growth of ${figure}`));
  }
  return growth;
}
