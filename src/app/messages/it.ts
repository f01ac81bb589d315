import type { en } from './en.ts';

export const it: typeof en = {
  tagline: 'Prendi un gioco dallo scaffale.',
  'about.towers': 'Difendi il castello con arcieri, cannoni e gelo, o fanne un labirinto.',
  'about.encore': 'Tieni il rumore lontano dal palco, round dopo round, mentre la band suona.',
  'about.tactics': 'Guida una banda di corrieri in sei battaglie, per consegnare una sola lettera.',
  'about.dots': 'Traccia linee, chiudi caselle e impara quando regalarne due.',
  'about.checkers': 'Salta e vai a dama contro un anatroccolo, una volpe o il vecchio gufo.',
  'about.tic-tac-toe': 'Tre in fila. Il gufo non ha mai perso.',
  'about.pack': 'Un pacchetto per {game}.',
  addPack: 'Aggiungi un pacchetto',
  dropHere: 'Rilascia qui la cartella o lo zip di un pacchetto',
  remove: 'Rimuovi {title}',
  play: 'Gioca',
  continue: 'Continua',
  settings: 'Impostazioni',
  shelf: 'Scaffale',
  reload: 'Ricarica',
  noSuchGame: 'Su questo scaffale non c’è un gioco chiamato «{name}».',
  cannotStart: 'Il gioco non parte',
  mendAndReload: 'Correggi questi problemi, poi ricarica. I tuoi salvataggi sono intatti.',
  unexpected: 'Qualcosa è andato storto. Ricaricare può aiutare, e i tuoi salvataggi sono intatti.',
  replay: 'Replay',
  checking: 'Verifica del replay… {share, number, percent}',
  badLink: 'Link non valido',
  'badLink.about':
    'Il replay di questo link non può essere mostrato. I tuoi salvataggi sono intatti.',
};
