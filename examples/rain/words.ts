export const words = {
  en: {
    motto: 'Not a drop to waste',
    how: 'Move the bucket under the drops. Five misses end the game.',
  },
  de: {
    motto: 'Jeder Tropfen zählt',
    how: 'Zieh den Eimer unter die Tropfen. Fünf verpasst, und es ist aus.',
  },
  es: {
    motto: 'Cada gota cuenta',
    how: 'Lleva el cubo bajo las gotas. Con cinco fallos se acaba.',
  },
  fr: {
    motto: 'Chaque goutte compte',
    how: 'Glisse le seau sous les gouttes. Cinq ratées, et c’est fini.',
  },
  it: {
    motto: 'Ogni goccia conta',
    how: 'Porta il secchio sotto le gocce. Cinque perse, e la partita finisce.',
  },
};
