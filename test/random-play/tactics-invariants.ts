import { ok } from 'node:assert/strict';

const named = (kinds, wanted) => kinds.find(({ name }) => name === wanted);

export function tactics({ units, fallen, walls }, level) {
  const { width, height, cells } = level.map;
  ok(new Set(units.map(({ x, y }) => `${x},${y}`)).size === units.length, 'one unit a tile');
  const ids = [...units, ...fallen].map(({ id }) => id).sort((a, b) => a - b);
  ok(
    ids.every((id, at) => id === at),
    'each unit is living or fallen',
  );
  ok(
    fallen.every(({ health }) => health === 0),
    'the fallen have no health',
  );
  ok(
    walls.every(({ health }) => health >= 0),
    'a wall breaks at 0',
  );
  for (const { x, y, health, experience, weapons, ...unit } of units) {
    ok(x >= 0 && x < width && y >= 0 && y < height, 'a unit is on the map');
    const kind = named(level.units, unit.type);
    const isBreach = walls.some((wall) => wall.x === x && wall.y === y && wall.health === 0);
    const { costs } = level.terrains[cells[y * width + x]];
    ok(isBreach || costs[kind.movement] > 0, 'a unit stands where it can go');
    const full = kind.health + Math.floor((kind.growth.health * (unit.level - 1)) / 100);
    ok(Number.isInteger(health) && health > 0 && health <= full, 'health is from 1 to full');
    ok(unit.level <= 99 && experience >= 0 && experience < 100, '100 points make a level');
    for (const { name, uses } of weapons) {
      const most = named(level.weapons, name).uses;
      ok(uses <= most && (uses > 0 || most === 0), 'a weapon is gone with its last use');
    }
  }
}
