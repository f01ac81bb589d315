/** Small packs in which `@` stands for the name of one thing of every kind. */
const NAMED = {
  towers: {
    'pack.txt': 'pack @\n game towers',
    'towers.txt': 'tower @\n shot bolt\n cost 40\n damage 9\n range 4\n reload 1',
    'units.txt': 'unit @\n health 9\n speed 1\n bounty 5',
    'spells.txt': 'spell @-2\n effect strike\n damage 5\n recharge 9',
    'waves.txt': 'level @\n map @\n gold 90\n lives 5\n wave @ 3 1',
    'words.txt': 'words en\n name.@ Thing\n title.@ Place',
    'maps/@.txt': '..........\nL.......CC\n..........',
  },
  tactics: {
    'pack.txt': 'pack @\n game tactics',
    'weapons.csv': 'name,attack power,min range,max range,kind,strong against\n@,4,1,1,@,@',
    'skills.txt': 'skill @\n effect pierce',
    'items.txt': 'item @\n heals 3',
    'terrain.txt': 'terrain @\n cover 1',
    'units.txt': 'unit @\n health 10\n move 4\n weapon @\n skill @\n item @',
    'battles.txt': 'battle @\n map @\n protect @\n place player @ 1 1\n place enemy @ 6 1',
    'story.ink': '@: Hello.\n>>> join @\n>>> give @ to @\n>>> battle @\n-> END',
    'maps/@.txt': 'palette:grassland\n.:@ 1\n\n........\n........',
  },
};

/** The files of a pack for a game, in which everything has one name. */
export function namedPack(game, name) {
  const named = (text) => text.replaceAll('@', name);
  return Object.fromEntries(Object.entries(NAMED[game]).map((file) => file.map(named)));
}
