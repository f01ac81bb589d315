import { ok } from 'node:assert/strict';
import { GAITS } from '../../src/games/towers/rules/kinds.ts';

/** The tiles from which the castle can be reached, found without the game's own grid. */
function reaching(rows, isOpen) {
  const width = rows[0].length;
  const reached = new Set();
  for (const [at, tile] of [...rows.join('')].entries()) if (tile === 'C') reached.add(at);
  for (const at of reached) {
    const [x, y] = [at % width, Math.floor(at / width)];
    for (const [toX, toY] of [
      [x - 1, y],
      [x + 1, y],
      [x, y - 1],
      [x, y + 1],
    ])
      if (isOpen(toX, toY)) reached.add(toY * width + toX);
  }
  return reached;
}

const surveys = new WeakMap();

/** What holds until a tower comes or goes. */
function surveyOf(state, { rows, lairs }) {
  const { towers, built, mode } = state;
  const known = surveys.get(state);
  if (known?.built === built && known.standing === towers.length) return known;
  const width = rows[0].length;
  const taken = new Set(towers.map(({ x, y }) => y * width + x));
  ok(taken.size === towers.length, 'one tower a tile');
  const [sites, ways] = mode === 'open' ? ['.#', '.#LC'] : ['.', '#LC'];
  ok(
    towers.every(({ x, y }) => sites.includes(rows[y][x])),
    'a tower stands on grass',
  );
  const reached = reaching(
    rows,
    (x, y) => ways.includes(rows[y]?.[x]) && !taken.has(y * width + x),
  );
  ok(
    lairs.every(([x, y]) => reached.has(y * width + x)),
    'each lair has a way to the castle',
  );
  surveys.set(state, { built, standing: towers.length, reached });
  return surveys.get(state);
}

export function towers(state, level) {
  const { gold, lives, kills, spawned, enemies } = state;
  const { rows } = level.map;
  ok(Number.isSafeInteger(gold) && gold >= 0, 'gold is whole and never negative');
  ok(lives >= 0 && lives <= level.lives, 'lives only fall, and to 0 at most');
  ok(kills + enemies.count <= spawned, 'each enemy has appeared');
  ok(
    state.recharges.every((ticks) => ticks >= 0),
    'a spell is ready at 0',
  );
  const { reached } = surveyOf(state, level.map);
  for (let at = 0; at < enemies.count; at++) {
    const [x, y] = [Math.floor(enemies.x[at]), Math.floor(enemies.y[at])];
    ok(rows[y]?.[x], 'an enemy is on the map');
    ok(enemies.health[at] > 0, 'the fallen are taken away');
    ok(at === 0 || enemies.id[at] > enemies.id[at - 1], 'enemies stay in order');
    const { gait } = level.units[enemies.kind[at]];
    ok(
      gait !== GAITS[0] || reached.has(y * rows[0].length + x),
      'a walker has a way to the castle',
    );
  }
}
