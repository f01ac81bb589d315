import { run, seatBot, startPlay, verdict } from 'gridwright/core';
import { randomBelow, seedRandom } from 'gridwright/math';
import { tactics } from '../game.ts';
import { levelOf } from './battle.fixture.ts';

/** Kinds that use every rule. */
export const DEEP = {
  'weapons.csv': [
    'name,attack power,min range,max range,hit,critical,uses,strong against,heals',
    'sword,4,1,1,90,10,,axe,',
    'axe,6,1,1,75,5,,lance,',
    'lance,5,1,1,85,,,sword,',
    'bow,4,2,3,85,5,,wing,',
    'fire,5,1,2,90,,,,',
    'javelin,4,1,2,70,,2,,',
    'staff,5,1,2,,,6,,yes',
  ].join('|'),
  'skills.txt': [
    'skill vanguard|effect strike-first|below 60%',
    'skill flurry|effect strike-twice|chance 40%',
    'skill shove|effect push|chance 70%',
    'skill gallop|effect act-again|chance 50%',
    'skill pierce|effect pierce|chance 30%',
    'skill mend|effect mend|amount 2',
    'skill shelter|effect shelter',
    'skill stride|effect sure-footed',
  ].join('|'),
  'items.txt': 'item honey|heals 8',
  'terrain.txt': [
    'terrain forest|foot 2|horse 3|cover 1|evasion 15%',
    'terrain water|wing 1',
    'terrain fort|cover 2|healing 3',
    'terrain brambles|foot 2|horse no|harm 2',
    'terrain cracked-wall|health 9',
  ].join('|'),
  'units.txt': [
    'unit knight|health 18|move 4|strength 3|defence 3|weapon sword|skill shelter|skill vanguard level 2|item honey|growth health 1.5 strength 0.5 defence 0.4',
    'unit axeman like knight|health 20|defence 1|weapon axe|skill shove|skill mend',
    'unit lancer like knight|defence 2|weapon lance, javelin|skill pierce|item none',
    'unit archer like knight|health 14|defence 1|weapon bow|skill flurry|skill stride|item none',
    'unit mage like archer|health 13|defence 0|weapon fire|skill none',
    'unit rider like lancer|move 6|movement horse|weapon lance|skill gallop',
    'unit flier like rider|health 14|movement wing|defence 1|skill none',
    'unit healer like mage|weapon staff',
  ].join('|'),
};

/** Kinds with nothing but the three required files' properties. */
export const PLAIN = {
  'weapons.csv': 'name,attack power,min range,max range|sword,4,1,1|bow,3,2,3|spear,3,1,2',
  'units.txt':
    'unit knight|health 10|move 4|weapon sword|unit archer|health 7|move 4|weapon bow|unit lancer|health 9|move 5|weapon spear',
};

const kindsIn = (files) => [...files['units.txt'].matchAll(/unit (\w+)/g)].map(([, name]) => name);

/** Random rows in which the middle row and the three columns at either end are open. */
function halfOfMap(random, width, height, symbols) {
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) =>
      x < 3 || y === height >> 1 ? '.' : symbols[randomBelow(random, symbols.length)],
    ),
  );
}

/** Equal armies, facing each other on a map that is its own mirror image. */
export function mirroredLevel(
  seed,
  { files = DEEP, size = 6, width = 18, height = 11, lines } = {},
) {
  const random = seedRandom(seed);
  const isDeep = files === DEEP;
  const half = halfOfMap(
    random,
    width / 2,
    height,
    isDeep ? '..............ffw#cFb' : '.........w#',
  );
  const rows = half.map((row) => [...row, ...row.toReversed()].join(''));
  const kinds = kindsIn(files);
  const tiles = half.flatMap((_, y) => [0, 1, 2].map((x) => [x, y]));
  const army = Array.from({ length: size }, (_, index) => ({
    // Two healers alone would never finish.
    kind: kinds[randomBelow(random, kinds.length - Number(isDeep && index % 6 !== 5))],
    at: tiles.splice(randomBelow(random, tiles.length), 1)[0],
  }));
  const places = [
    ...army.map(({ kind, at: [x, y] }) => `place player ${kind} ${x} ${y}`),
    ...army.map(({ kind, at: [x, y] }) => `place enemy ${kind} ${width - 1 - x} ${y}`),
  ];
  const options = lines ?? (isDeep ? ['counters yes', `through-allies ${seed % 2}`] : []);
  return levelOf(rows.join('|'), [...options, ...places].join('|'), files);
}

export function botNamed(name) {
  return tactics.bots.find((bot) => bot.name === name) ?? tactics.opponent({ strength: name });
}

/** How many of some battles `one` wins. Each map is played twice, with the sides swapped. */
export async function winsOf(one, other, battles, options) {
  let wins = 0;
  for (let seed = 1; seed <= battles / 2; seed++) {
    const level = await mirroredLevel(seed, options);
    for (const side of [0, 1]) {
      const play = startPlay(tactics, level, { seed });
      const bots = [one, other].map(botNamed);
      run(play.match, { bot: seatBot(play, bots[side], bots[1 - side]) });
      if (verdict(play.match.outcome, side) === 'won') wins++;
    }
  }
  return wins;
}
