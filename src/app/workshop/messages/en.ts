export const en = {
  tuning: 'Tuning',
  close: 'Close',
  find: 'Find a name or a property',
  nothingFound: 'No number has that name.',
  reset: 'Back to {text}',
  resetAll: 'Reset all',
  changes: 'Changed lines',
  'changes.none':
    'Move a slider to try a number. Your files are never written to: the changed lines show here, to copy.',
  copy: 'Copy',
  copied: 'Copied',
  warnings: '{count, plural, one {# warning} other {# warnings}}',
  mistake: 'The pack has a mistake',
  'mistake.ofTurns': 'A tuned number will not do',
  'mistake.running':
    'The last good version keeps running. Save a mended file, and the game follows.',
  'mistake.turned':
    'The files are sound, but not with the tuned numbers. The last good version keeps running.',
  cutOff: 'Edits no longer arrive. Is “gridwright play” still running?',
  renewed: 'Pack reloaded.',
  retracing: 'Playing the battle again… {share, number, percent}',
  retraced:
    'Played again with the new numbers{verdict, select, won {: now won} lost {: now lost} draw {: now drawn} other {}}.',
  leftOut:
    '{count, plural, one {# command no longer goes} other {# commands no longer go}} through.',
  stuck:
    'This battle cannot start with the new pack, and keeps its old numbers until you restart it: {reason}',
};
