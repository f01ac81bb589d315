export const words = {
  en: {
    motto: 'It was here last night',
    how: 'Follow the clues to the homework before the bus comes. Each search and each walk takes a minute.',
    begin: '',
    won: 'Handed in!',
    lost: 'The dog ate it?',
    minutes: 'Minutes until the bus',
  },
  de: {
    motto: 'Gestern Abend war sie noch da',
    how: 'Folge den Spuren zur Hausaufgabe, bevor der Bus kommt. Jede Suche und jeder Weg kostet eine Minute. Die Geschichte ist auf Englisch.',
    won: 'Abgegeben!',
    lost: 'Hat der Hund sie gefressen?',
    minutes: 'Minuten bis zum Bus',
  },
  es: {
    motto: 'Anoche estaban aquí',
    how: 'Sigue las pistas hasta los deberes antes de que llegue el autobús. Cada búsqueda y cada trayecto cuesta un minuto. La historia está en inglés.',
    won: '¡Entregados!',
    lost: '¿Se los comió el perro?',
    minutes: 'Minutos para el autobús',
  },
  fr: {
    motto: 'Il était là hier soir',
    how: 'Suis les indices jusqu’au devoir avant l’arrivée du bus. Chaque fouille et chaque trajet prend une minute. L’histoire est en anglais.',
    won: 'Devoir rendu !',
    lost: 'Le chien l’a mangé ?',
    minutes: 'Minutes avant le bus',
  },
  it: {
    motto: 'Ieri sera erano qui',
    how: 'Segui gli indizi fino ai compiti prima che arrivi l’autobus. Ogni ricerca e ogni spostamento costa un minuto. La storia è in inglese.',
    won: 'Consegnati!',
    lost: 'Li ha mangiati il cane?',
    minutes: 'Minuti all’autobus',
  },
};
