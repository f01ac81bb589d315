export const en = {
  motto: 'Mind the third side',
  levels: 'A board has 2 to 10 boxes each way, columns first, such as 5x4.',
  score: '{count, plural, one {# box} other {# boxes}}',
  lesson:
    '{input, select, touch {Tap} keyboard {Use the arrows and Enter} other {Click}} between two dots to draw a line. Whoever closes a box wins it.',
  'lesson.third': 'Try not to draw a box’s third side: the other player would close it.',
  'lesson.take': 'A box has three sides. Close it, and you move again.',
  'lesson.chain': 'Every line now gives boxes away. Open the shortest chain.',
  won: '{most, plural, one {# box} other {# boxes}} to {least}.',
  drawn: '{most, plural, one {# box} other {# boxes}} each.',
  columns: 'Columns',
  'columns.fewer': 'Fewer columns',
  'columns.more': 'More columns',
  rows: 'Rows',
  'rows.fewer': 'Fewer rows',
  'rows.more': 'More rows',
  'line.drawn': 'drawn',
  'line.free': 'free{sides, plural, =3 {, closes a box} =2 {, a third side} other {}}',
  taken: 'That line is drawn already.',
  'reason.takes': 'This wins a box.',
  'reason.safe': 'This gives nothing away.',
  'reason.safe-and-wins':
    'This gives nothing away, and with best play wins by {margin, plural, one {# box} other {# boxes}}.',
  'reason.keeps-control':
    'Leave {count, plural, one {a box} other {# boxes}}: the other player must then open the next chain.',
  'reason.declines':
    'Leave {count, plural, one {a box} other {# boxes}}: whoever takes must then find another line.',
  'reason.sacrifices':
    'Giving away {count, plural, one {a box} other {# boxes}} now pays off later.',
  'reason.least-harm':
    'No safe line is left. Giving away {count, plural, one {a box} other {# boxes}} here does the least harm.',
  'reason.gave-up-control':
    'This took too much. Leaving {count, plural, one {a box} other {# boxes}} would have made the other player open the next chain.',
  'reason.missed-control':
    'Leaving {count, plural, one {a box} other {# boxes}} in another way would have kept control.',
  'reason.missed-decline':
    'Leaving {count, plural, one {a box} other {# boxes}} here would have paid off later.',
  'reason.left-boxes':
    'This passed up {count, plural, one {a box} other {# boxes}} that could have been taken.',
  'reason.took-in-wrong-order': 'This took the boxes in the wrong order.',
  'reason.missed-sacrifice':
    'Giving away {count, plural, one {a box} other {# boxes}} here would have paid off later.',
  'reason.lost-control':
    'This looks safe, but loses the fight over who must open the first long chain.',
  'reason.worse-chains': 'This gives nothing away now, but the chains fall worse after it.',
  'reason.opened-loop':
    'This opened a loop of {count, plural, =3 {three} =4 {four} =5 {five} =6 {six} =7 {seven} =8 {eight} =9 {nine} other {#}}.',
  'reason.opened-chain':
    'This opened a chain of {count, plural, =3 {three} =4 {four} =5 {five} =6 {six} =7 {seven} =8 {eight} =9 {nine} other {#}}.',
  'reason.gave-boxes': 'This gave away {count, plural, one {a box} other {# boxes}} for nothing.',
  'reason.offered-end':
    'This opened a pair at its end, so it can be handed back. Opened in the middle, it cannot.',
  'reason.wrong-gift': 'This gave away the wrong {count, plural, one {box} other {boxes}}.',
};
