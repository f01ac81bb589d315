import type { en } from './en.ts';

export const it: typeof en = {
  motto: 'Occhio al terzo lato',
  levels: 'Un tavoliere ha da 2 a 10 quadrati per lato, prima le colonne, come 5x4.',
  score: '{count, plural, one {# quadrato} other {# quadrati}}',
  lesson:
    '{input, select, touch {Tocca} keyboard {Usa le frecce e Invio} other {Clicca}} tra due punti per tracciare una linea. Chi chiude un quadrato lo vince.',
  'lesson.third': 'Evita il terzo lato di un quadrato: l’avversario lo chiuderebbe.',
  'lesson.take': 'Un quadrato ha tre lati. Chiudilo e muovi di nuovo.',
  'lesson.chain': 'Ora ogni linea regala quadrati. Apri la catena più corta.',
  won: 'Per {most, plural, one {# quadrato} other {# quadrati}} a {least}.',
  drawn: '{most, plural, one {# quadrato} other {# quadrati}} a testa.',
  columns: 'Colonne',
  'columns.fewer': 'Meno colonne',
  'columns.more': 'Più colonne',
  rows: 'Righe',
  'rows.fewer': 'Meno righe',
  'rows.more': 'Più righe',
  'line.drawn': 'tracciata',
  'line.free': 'libera{sides, plural, =3 {, chiude un quadrato} =2 {, un terzo lato} other {}}',
  taken: 'Quella linea è già tracciata.',
  'reason.takes': 'Così vinci un quadrato.',
  'reason.safe': 'Non regala nulla.',
  'reason.safe-and-wins':
    'Non regala nulla e, con il gioco migliore, vince di {margin, plural, one {# quadrato} other {# quadrati}}.',
  'reason.keeps-control':
    'Lascia {count, plural, one {un quadrato} other {# quadrati}}: l’avversario dovrà aprire la prossima catena.',
  'reason.declines':
    'Lascia {count, plural, one {un quadrato} other {# quadrati}}: chi prende dovrà tracciare un’altra linea.',
  'reason.sacrifices':
    'Regalare {count, plural, one {un quadrato} other {# quadrati}} ora ripaga più tardi.',
  'reason.least-harm':
    'Non restano linee sicure. Regalare qui {count, plural, one {un quadrato} other {# quadrati}} è il male minore.',
  'reason.gave-up-control':
    'Ha preso troppo. Lasciare {count, plural, one {un quadrato} other {# quadrati}} avrebbe costretto l’avversario ad aprire la prossima catena.',
  'reason.missed-control':
    'Lasciare {count, plural, one {un quadrato} other {# quadrati}} in un altro modo avrebbe mantenuto il controllo.',
  'reason.missed-decline':
    'Lasciare {count, plural, one {un quadrato} other {# quadrati}} qui avrebbe ripagato più tardi.',
  'reason.left-boxes':
    'Ha lasciato {count, plural, one {un quadrato} other {# quadrati}} da prendere.',
  'reason.took-in-wrong-order': 'Ha preso i quadrati nell’ordine sbagliato.',
  'reason.missed-sacrifice':
    'Regalare {count, plural, one {un quadrato} other {# quadrati}} qui avrebbe ripagato più tardi.',
  'reason.lost-control': 'Sembra sicura, ma costringe ad aprire la prima catena lunga.',
  'reason.worse-chains': 'Ora non regala nulla, ma poi le catene cadono peggio.',
  'reason.opened-loop':
    'Ha aperto un anello di {count, plural, =3 {tre} =4 {quattro} =5 {cinque} =6 {sei} =7 {sette} =8 {otto} =9 {nove} other {#}}.',
  'reason.opened-chain':
    'Ha aperto una catena di {count, plural, =3 {tre} =4 {quattro} =5 {cinque} =6 {sei} =7 {sette} =8 {otto} =9 {nove} other {#}}.',
  'reason.gave-boxes':
    'Ha regalato {count, plural, one {un quadrato} other {# quadrati}} senza motivo.',
  'reason.offered-end':
    'Ha aperto una coppia dall’estremità, e può essere restituita. Aperta nel mezzo, no.',
  'reason.wrong-gift':
    'Ha regalato {count, plural, one {il quadrato sbagliato} other {i quadrati sbagliati}}.',
};
