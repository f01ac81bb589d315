export const es = {
  waiting: 'Hay una versión nueva.',
  update: 'Actualizar',
  later: 'Más tarde',
};
