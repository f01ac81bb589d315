export const de = {
  waiting: 'Eine neue Version ist da.',
  update: 'Aktualisieren',
  later: 'Später',
};
