export const en = {
  waiting: 'A new version is ready.',
  update: 'Update',
  later: 'Later',
};
