export const it = {
  waiting: 'È pronta una nuova versione.',
  update: 'Aggiorna',
  later: 'Più tardi',
};
