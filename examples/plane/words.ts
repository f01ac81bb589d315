export const words = {
  en: {
    motto: 'Up, and up again',
    how: '{input, select, touch {Tap} other {Click or press}} to climb. Gather stars, and touch neither a plane nor the ground.',
    'key.climb': 'Climb',
  },
  de: {
    motto: 'Immer wieder aufwärts',
    how: '{input, select, touch {Tippe} other {Klicke oder drücke}}, um zu steigen. Sammle Sterne und berühre weder Flugzeuge noch den Boden.',
    'key.climb': 'Steigen',
  },
  es: {
    motto: 'Arriba, y otra vez arriba',
    how: '{input, select, touch {Toca} other {Haz clic o pulsa}} para subir. Recoge estrellas sin rozar los aviones ni el suelo.',
    'key.climb': 'Subir',
  },
  fr: {
    motto: 'Toujours plus haut',
    how: '{input, select, touch {Touche l’écran} other {Clique ou appuie}} pour monter. Ramasse les étoiles, évite les avions et le sol.',
    'key.climb': 'Monter',
  },
  it: {
    motto: 'Su, e ancora su',
    how: '{input, select, touch {Tocca} other {Clicca o premi}} per salire. Raccogli le stelle ed evita gli aerei e il suolo.',
    'key.climb': 'Sali',
  },
};
