export const en = {
  add: 'Add a pack',
  'add.about':
    'A pack is a game that somebody has made. Drop its folder or its zip on the shelf, or choose it here. It stays in this browser, with saves of its own.',
  'add.folder': 'Choose a folder',
  'add.zip': 'Choose a zip',
  reading: 'Reading the pack…',
  refused: 'Unplayable pack',
  'refused.about': 'Mend these problems, then add it again. The shelf is as it was.',
  replace: 'Replace',
  'replace.about': '“{title}” on the shelf has the same name. Replace it? Your saves are kept.',
  remove: 'Remove',
  'remove.about': 'Take “{title}” off the shelf? Its saves stay, in case you add it again.',
  cancel: 'Cancel',
};
