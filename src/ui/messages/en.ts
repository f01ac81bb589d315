export const en = {
  close: 'Close',
  loading: 'Loading…',
  tapAgain: 'Tap again',
  stars: '{count} of 3 stars',
  settings: 'Settings',
  music: 'Music',
  effects: 'Effects',
  mute: 'Mute: {what}',
  unmute: 'Unmute: {what}',
  language: 'Language',
  browserLanguage: 'As the browser',
  fullScreen: 'Full screen',
  edgeScrolling: 'Scroll at the screen’s edge',
  frameTimes: 'Show frame times',
  frameTimesShown: 'Frame {frame, number, ::.0} ms · script {script, number, ::.0} ms',
  keys: 'Keys',
  pressKey: 'Press a key',
  usualKeys: 'Reset the keys',
  'storage.blocked':
    'This browser does not let the game save. You can play, but your progress ends with this tab.',
  'storage.full':
    'Saving failed; the storage may be full. You can play on, and what was saved before is safe.',
  'storage.unreadable':
    'A save is damaged or from a newer version. It has been left untouched, and a new one starts beside it.',
};
