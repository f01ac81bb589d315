import { readFileSync } from 'node:fs';
import { expect, it, onTestFinished } from 'vitest';
import { folderOf, gridwright } from './cli.fixture.ts';

function made(kind, name = 'my game') {
  const desk = folderOf({});
  onTestFinished(desk.remove);
  const path = desk.file(name);
  return { path, ...gridwright('new', kind, path, '--json').json };
}

it.each([
  ['towers', 'plain', '1'],
  ['encore', 'plain', 'rehearsal'],
  ['tactics', 'smart', '1'],
])('makes a faultless pack for %s, which %s wins and idling loses', (kind, bot, level) => {
  const { path, files } = made(kind);
  expect(files).toEqual(
    expect.arrayContaining(['maps.tiled-project', 'maps/terrain.tsx', 'maps/terrain.png']),
  );
  expect(gridwright('check', path, '--json').json).toEqual({ ok: true, problems: [] });

  const rowsOf = (player) =>
    gridwright('balance', path, '--level', level, '--bot', player, '--runs', '3', '--json').json
      .rows;
  const lossesIn = ({ losses }) => losses.reduce((sum, [, times]) => sum + times, 0);
  expect(new Set(rowsOf(bot).map(({ wins }) => wins))).toEqual(new Set([3]));
  expect(new Set(rowsOf('idle').map(lossesIn))).toEqual(new Set([3]));
});

it.each([
  ['mein großes Spiel!', 'pack mein-großes-Spiel', 'title Mein großes Spiel'],
  ['मेरा खेल', 'pack मेरा-खेल', 'title मेरा खेल'],
  ['#', 'pack game', 'title Game'],
])('names a pack after the folder %s', (name, block, title) => {
  const manifestOf = () => readFileSync(`${made('towers', name).path}/pack.txt`, 'utf8');
  const manifest = manifestOf();
  expect(manifest).toMatch(new RegExp(`^${block}-[0-9a-f]{6}\n.*\n  ${title}$`, 'm'));
  // Two designers who follow the guide must not share their players' saves.
  expect(manifestOf()).not.toBe(manifest);
});
