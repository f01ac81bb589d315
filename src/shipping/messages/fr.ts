export const fr = {
  waiting: 'Une nouvelle version est prête.',
  update: 'Mettre à jour',
  later: 'Plus tard',
};
