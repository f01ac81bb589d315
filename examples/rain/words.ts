export const words = {
  en: { motto: 'Not a drop to waste', how: 'Catch the drops. Five misses end the game.' },
  de: { motto: 'Jeder Tropfen zählt', how: 'Fang die Tropfen. Fünf verpasst, und es ist aus.' },
  es: { motto: 'Cada gota cuenta', how: 'Atrapa las gotas. Con cinco fallos se acaba.' },
  fr: { motto: 'Chaque goutte compte', how: 'Attrape les gouttes. Cinq ratées, et c’est fini.' },
  it: { motto: 'Ogni goccia conta', how: 'Prendi le gocce. Cinque perse, e la partita finisce.' },
};
