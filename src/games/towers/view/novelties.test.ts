import { expect, it } from 'vitest';
import { shippedLevels } from '../rules/battle.fixture.ts';
import { firstStages } from '../rules/stages.ts';
import { en } from './messages/en.ts';
import { noveltiesOf } from './novelties.ts';
import { setupNamed, variantName } from './variant.ts';

const levels = (await shippedLevels()).map(({ data }) => data);
const cards = levels.map((level, index) => noveltiesOf(level, levels.slice(0, index)));

it('gives each tower, spell and unit of the campaign one card, with a sentence', () => {
  const names = levels.flatMap(({ towers, spells, units }) =>
    [...firstStages(towers), ...spells, ...units].map(({ name }) => name),
  );
  const explained = cards.flat().map(({ name }) => name);
  expect(explained.toSorted()).toEqual([...new Set(names)].sort());
  expect(explained.filter((name) => !en[`about.${name}`])).toEqual([]);
});

it('has a name for every stage', () => {
  const stages = levels.flatMap(({ towers }) => towers.map(({ name }) => name));
  expect(stages.filter((name) => !en[`name.${name}`])).toEqual([]);
});

it('tells of a unit when it is in the next wave, and of the first towers in turn', () => {
  expect(cards[0].map(({ name, wave }) => `${name} ${wave}`)).toEqual([
    'archer 0',
    'orc 0',
    'wolf 1',
    'cannon 2',
    'frost 4',
    'troll 4',
  ]);
  expect(cards[1]).toEqual([]);
});

it('names a way to play in one word, and reads any word as one', () => {
  const setup = { mode: 'open', difficulty: 'hard', endless: true };
  expect([variantName(setup), setupNamed('open-hard-endless')]).toEqual([
    'open-hard-endless',
    setup,
  ]);
  expect(
    ['', 'road-normal', 'nonsense'].map((name) => variantName(setupNamed(name, levels[0]))),
  ).toEqual(['road', 'road', 'road']);
});
