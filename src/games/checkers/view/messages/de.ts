import type { en } from './en.ts';

export const de: typeof en = {
  motto: 'Spring dich zur Krone',
  levels: 'Es gibt nur 8x8.',
  score: '{count} erobert',
  lesson:
    '{input, select, touch {Ziehe einen Stein, oder tippe ihn und dann ein Feld an} keyboard {Wähle Stein und Feld mit Pfeiltasten und Enter} other {Ziehe einen Stein, oder klicke ihn und dann ein Feld an}}. Steine gehen schräg vorwärts.',
  'lesson.jump': 'Wer schlagen kann, muss es, und springt weiter, solange es geht.',
  'lesson.crown': 'Ein Stein, der die letzte Reihe erreicht, wird zur Dame.',
  'lesson.king':
    'Eine Dame zieht und schlägt auch rückwärts. Wer nicht mehr ziehen kann, verliert.',
  won: 'Der letzte Stein ist geschlagen.',
  blocked: 'Die Verliererseite kann nicht mehr ziehen.',
  repetition: 'Dieselbe Stellung kam dreimal vor.',
  drawn: 'Je vierzig Züge nur mit Damen und ohne Schlag.',
  free: 'frei',
  man: 'Stein ({name})',
  king: 'Dame ({name})',
  movable: 'kann ziehen',
  mustJump: 'kann schlagen',
  chosen: 'aufgenommen, kann nach {squares}',
  target: 'erreichbar',
  'refused.empty': 'Wähle zuerst einen deiner Steine.',
  'refused.not-yours': 'Dieser Stein gehört der Gegenseite.',
  'refused.stuck': 'Dieser Stein kann nirgends hin.',
  'refused.must-jump': 'Du kannst schlagen, also musst du.',
  'refused.jump-on': 'Dieser Stein muss weiterschlagen.',
  'refused.hop-by-hop': 'Schlage einen Stein nach dem anderen.',
  'refused.forwards': 'Nur eine Dame zieht rückwärts.',
  'refused.unreachable': 'Ziehe ein Feld schräg, auf ein freies.',
  'reason.wins': 'Das gewinnt in {moves, plural, one {# Zug} other {# Zügen}}.',
  'reason.resists': 'Gegen bestes Spiel verliert alles, doch das hält am längsten.',
  'reason.captures': 'Das schlägt {count, plural, one {einen Stein} other {# Steine}}.',
  'reason.shot':
    'Das opfert einen Stein und gewinnt am Ende {count, plural, one {einen Stein} other {# Steine}} mehr.',
  'reason.wins-pieces':
    'Das gewinnt wenige Züge später {count, plural, one {einen Stein} other {# Steine}}.',
  'reason.crowns': 'Das bringt eine Dame.',
  'reason.loses-least': 'Etwas geht verloren, und so ist es am wenigsten.',
  'reason.trades': 'Das tauscht gleich viele Steine ab.',
  'reason.solid': 'Das hält deine Stellung stabil.',
  'reason.defends': 'Das wehrt einen drohenden Schlag ab.',
  'reason.allowed-win':
    'Danach kann die Gegenseite in {moves, plural, one {# Zug} other {# Zügen}} gewinnen.',
  'reason.missed-win': 'Das verpasste einen Sieg in {moves, plural, one {# Zug} other {# Zügen}}.',
  'reason.missed-pieces':
    'Das verpasste die Chance, {count, plural, one {einen Stein} other {# Steine}} zu gewinnen.',
  'reason.allowed-jump': 'Das erlaubte einen Schlag über {count} Steine.',
  'reason.hung-piece': 'Danach lässt sich sofort ein Stein schlagen.',
  'reason.lost-pieces':
    'Das verliert wenige Züge später {count, plural, one {einen Stein} other {# Steine}}.',
  'reason.missed-king': 'Das verpasste einen Weg zur Dame.',
  'reason.allowed-king': 'Das lässt die Gegenseite zur Dame durch.',
  'reason.weakened': 'Das schwächte die Stellung.',
};
