export const MESSAGES = {
  en: {
    atItem: '{item}',
    atTarget: '{target}. In hand: {item}',
    lifted: 'Picked up: {item}',
    returned: 'Put back: {item}',
    placed: 'In place: {item}',
  },
  de: {
    atItem: '{item}',
    atTarget: '{target}. In der Hand: {item}',
    lifted: 'Aufgenommen: {item}',
    returned: 'Zurückgelegt: {item}',
    placed: 'Abgelegt: {item}',
  },
  es: {
    atItem: '{item}',
    atTarget: '{target}. En la mano: {item}',
    lifted: 'Has tomado: {item}',
    returned: 'Has devuelto: {item}',
    placed: 'En su sitio: {item}',
  },
  fr: {
    atItem: '{item}',
    atTarget: '{target}. En main : {item}',
    lifted: 'Tu prends : {item}',
    returned: 'Tu reposes : {item}',
    placed: 'En place : {item}',
  },
  it: {
    atItem: '{item}',
    atTarget: '{target}. In mano: {item}',
    lifted: 'Hai preso: {item}',
    returned: 'Hai posato: {item}',
    placed: 'Al suo posto: {item}',
  },
};
