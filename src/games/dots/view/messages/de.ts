import type { en } from './en.ts';

export const de: typeof en = {
  motto: 'Vorsicht, dritte Seite',
  levels: 'Ein Brett hat 2 bis 10 Kästchen je Richtung, die Spalten zuerst, etwa 5x4.',
  score: '{count, plural, one {# Kästchen} other {# Kästchen}}',
  lesson:
    '{input, select, touch {Tippe} keyboard {Drücke Pfeiltasten und Enter} other {Klicke}} zwischen zwei Punkten für eine Linie. Wer ein Kästchen schließt, bekommt es.',
  'lesson.third':
    'Zeichne möglichst keine dritte Seite, sonst schließt die Gegenseite das Kästchen.',
  'lesson.take': 'Ein Kästchen hat drei Seiten. Schließe es, dann ziehst du noch einmal.',
  'lesson.chain': 'Jetzt verschenkt jede Linie Kästchen. Öffne die kürzeste Kette.',
  won: 'Mit {most} zu {least} Kästchen.',
  drawn: 'Je {most} Kästchen.',
  columns: 'Spalten',
  'columns.fewer': 'Weniger Spalten',
  'columns.more': 'Mehr Spalten',
  rows: 'Zeilen',
  'rows.fewer': 'Weniger Zeilen',
  'rows.more': 'Mehr Zeilen',
  'line.drawn': 'gezeichnet',
  'line.free':
    'frei{sides, plural, =3 {, schließt ein Kästchen} =2 {, eine dritte Seite} other {}}',
  taken: 'Diese Linie ist schon gezeichnet.',
  'reason.takes': 'Das gewinnt ein Kästchen.',
  'reason.safe': 'Das verschenkt nichts.',
  'reason.safe-and-wins':
    'Das verschenkt nichts und gewinnt bei bestem Spiel mit {margin} Kästchen Vorsprung.',
  'reason.keeps-control':
    'Lass {count, plural, one {ein Kästchen} other {# Kästchen}} liegen: Dann muss die Gegenseite die nächste Kette öffnen.',
  'reason.declines':
    'Lass {count, plural, one {ein Kästchen} other {# Kästchen}} liegen: Wer zugreift, muss danach noch eine Linie ziehen.',
  'reason.sacrifices':
    'Jetzt {count, plural, one {ein Kästchen} other {# Kästchen}} zu opfern zahlt sich später aus.',
  'reason.least-harm':
    'Keine Linie ist mehr sicher. Hier {count, plural, one {ein Kästchen} other {# Kästchen}} abzugeben schadet am wenigsten.',
  'reason.gave-up-control':
    'Das war zu gierig. Wer {count, plural, one {ein Kästchen} other {# Kästchen}} liegen lässt, zwingt die Gegenseite, die nächste Kette zu öffnen.',
  'reason.missed-control':
    'Auf andere Art {count, plural, one {ein Kästchen} other {# Kästchen}} liegen zu lassen hätte die Kontrolle bewahrt.',
  'reason.missed-decline':
    'Hier {count, plural, one {ein Kästchen} other {# Kästchen}} liegen zu lassen hätte sich später gelohnt.',
  'reason.left-boxes':
    'Das ließ {count, plural, one {ein Kästchen} other {# Kästchen}} ungenutzt liegen.',
  'reason.took-in-wrong-order': 'Das nahm die Kästchen in der falschen Reihenfolge.',
  'reason.missed-sacrifice':
    'Hier {count, plural, one {ein Kästchen} other {# Kästchen}} zu opfern hätte sich später ausgezahlt.',
  'reason.lost-control':
    'Das wirkt sicher, verliert aber den Kampf darum, wer die erste lange Kette öffnen muss.',
  'reason.worse-chains': 'Das verschenkt jetzt nichts, aber die Ketten fallen danach schlechter.',
  'reason.opened-loop':
    'Das öffnete einen Ring aus {count, plural, =3 {drei} =4 {vier} =5 {fünf} =6 {sechs} =7 {sieben} =8 {acht} =9 {neun} other {#}} Kästchen.',
  'reason.opened-chain':
    'Das öffnete eine Kette aus {count, plural, =3 {drei} =4 {vier} =5 {fünf} =6 {sechs} =7 {sieben} =8 {acht} =9 {neun} other {#}} Kästchen.',
  'reason.gave-boxes':
    'Das verschenkte {count, plural, one {ein Kästchen} other {# Kästchen}} ohne Not.',
  'reason.offered-end':
    'Das öffnete ein Paar am Ende, also lässt es sich zurückgeben. In der Mitte geöffnet ginge das nicht.',
  'reason.wrong-gift':
    'Das verschenkte {count, plural, one {das falsche} other {die falschen}} Kästchen.',
};
