export const en = {
  tagline: 'Take a game from the shelf.',
  'about.towers': 'Hold the castle with archers, cannon and frost, or build a maze of them.',
  'about.tactics': 'Lead a band of couriers through six battles, to deliver one letter.',
  play: 'Play',
  continue: 'Continue',
  settings: 'Settings',
  shelf: 'Shelf',
  reload: 'Reload',
  noSuchGame: 'There is no game named “{name}” on this shelf.',
  cannotStart: 'The game cannot start',
  mendAndReload: 'Mend these problems, then reload. Your saves are untouched.',
  unexpected: 'Something went wrong. Reloading may help, and your saves are untouched.',
};
