import fc from 'fast-check';
import { recordSave, resumeSave, startPlay } from 'gridwright/core';
import { flowField, Grid } from 'gridwright/grid';
import { expect, it } from 'vitest';
import { towers } from '../game.ts';
import { levelOn } from './battle.fixture.ts';
import { Battle } from './battle.ts';
import { mapFaults } from './map-faults.ts';
import { foresee } from './walk.ts';

const [WIDTH, HEIGHT] = [9, 6];
const { data: base } = await levelOn('L.C', {
  gold: 2000,
  lives: 1000,
  waves: ['orc 12 0.3  dart 6 0.4', 'wolf 15 0.2  troll 3 1', 'troll 5 0.5'],
  more: { units: 'unit dart like orc\n speed 25' },
});

/** Random ground, with two lairs on the left and a castle of two tiles on the right. */
const levels = fc
  .array(fc.constantFrom(...'.......T'), {
    minLength: WIDTH * HEIGHT,
    maxLength: WIDTH * HEIGHT,
    size: 'max',
  })
  .map((tiles) => {
    Object.assign(tiles, { 0: 'L', [WIDTH * 5]: 'L', [WIDTH * 3 - 1]: 'C', [WIDTH * 4 - 1]: 'C' });
    const rows = Array.from({ length: HEIGHT }, (_, y) =>
      tiles.slice(y * WIDTH, (y + 1) * WIDTH).join(''),
    );
    return {
      id: '1',
      data: {
        ...base,
        map: {
          rows,
          lairs: [
            [0, 0],
            [0, 5],
          ],
        },
      },
    };
  })
  .filter(({ data }) => mapFaults(data.map).length === 0);

const at = fc.tuple(fc.nat(WIDTH - 1), fc.nat(HEIGHT - 1));
const commands = fc.oneof(
  {
    weight: 6,
    arbitrary: fc.record({
      type: fc.constant('build'),
      at,
      tower: fc.constantFrom('archer', 'cannon', 'frost'),
    }),
  },
  { weight: 4, arbitrary: fc.record({ type: fc.constantFrom('sell', 'upgrade'), at }) },
  { weight: 1, arbitrary: fc.constant({ type: 'call-wave' }) },
);
/** One step a tick, most of them with no command. */
const steps = fc
  .array(fc.tuple(commands, fc.nat(15)), { minLength: 40, maxLength: 70 })
  .map((moves) => [
    { type: 'call-wave' },
    ...moves.flatMap(([command, pause]) => [{ ...command }, ...Array(pause)]),
  ]);

function forRandomBattles(check, numRuns = 25) {
  const property = fc.property(levels, steps, fc.nat(), (level, script, seed) =>
    check(startPlay(towers, level, { seed }), script, seed),
  );
  fc.assert(property, { seed: 1, numRuns });
}

function step(match, command) {
  if (command) match.submit(command);
  match.advance();
}

const enemyTiles = ({ enemies: { x, y, count } }) =>
  Array.from({ length: count }, (_, enemy) => [Math.floor(x[enemy]), Math.floor(y[enemy])]);

const isOpen = ({ level, match }, x, y) =>
  '.LC'.includes(level.data.map.rows[y]?.[x]) &&
  !match.state.towers.some((t) => t.x === x && t.y === y);

it('answers "blocks" as a trial search does, for every tile', () => {
  const seen = new Set();
  forRandomBattles((play, script) => {
    const { match, level } = play;
    script.forEach((command, tick) => {
      step(match, command);
      if (tick % 40 !== 0 || match.outcome) return;
      const travellers = [...level.data.map.lairs, ...enemyTiles(match.state)];
      for (let cell = 0; cell < WIDTH * HEIGHT; cell++) {
        const [x, y] = [cell % WIDTH, Math.floor(cell / WIDTH)];
        const refusal = match.refuse({ type: 'build', at: [x, y], tower: 'archer' });
        seen.add(refusal);
        if (refusal === 'not-here' || refusal === 'occupied') continue;
        const trial = Grid.from(
          WIDTH,
          HEIGHT,
          (tx, ty) => isOpen(play, tx, ty) && !(tx === x && ty === y),
        );
        const field = flowField(trial, [
          { x: 8, y: 2 },
          { x: 8, y: 3 },
        ]);
        expect(refusal === 'blocks').toBe(
          travellers.some((tile) => field.distance(...tile) === Infinity),
        );
      }
    });
  });
  expect([...seen]).toEqual(expect.arrayContaining(['blocks', 'occupied', undefined]));
});

it('never has an enemy in a closed tile, or one without a way', () => {
  let looked = 0;
  forRandomBattles((play, script) => {
    for (const command of script) {
      step(play.match, command);
      const { field } = Battle.of(play.level.data, play.match.state);
      const tiles = enemyTiles(play.match.state);
      looked += tiles.length;
      expect(
        tiles.filter((tile) => !isOpen(play, ...tile) || field.distance(...tile) === Infinity),
      ).toEqual([]);
    }
  }, 60);
  expect(looked).toBeGreaterThan(50_000);
});

it('goes on from a save of any tick with the hashes of the original, on every tick', () => {
  forRandomBattles((play, script, seed) => {
    const cut = seed % script.length;
    for (const command of script.slice(0, cut)) step(play.match, command);
    const restored = resumeSave(towers, JSON.parse(JSON.stringify(recordSave(play))), 'save').match;
    for (const command of script.slice(cut)) {
      step(play.match, command);
      step(restored, command);
      expect(restored.hash()).toBe(play.match.hash());
    }
  }, 60);
});

it('seeks back to any tick, and plays on with the hashes that it had', () => {
  forRandomBattles(({ match }, script, seed) => {
    const hashes = new Map();
    for (const command of [...script, ...Array(400)]) {
      step(match, command);
      if (!hashes.has(match.tick)) hashes.set(match.tick, match.hash());
    }
    const end = match.tick;
    match.seek(seed % end);
    while (match.tick < end) {
      match.advance();
      expect(match.hash()).toBe(hashes.get(match.tick));
    }
  });
});

it('moves each enemy to where the plain walk of `foresee` takes it, to the last bit', () => {
  let looked = 0;
  forRandomBattles(({ match, level }, script) => {
    for (const command of script) {
      if (command) match.submit(command);
      const { enemies } = match.state;
      const battle = Battle.of(level.data, match.state);
      const ids = [...enemies.id.subarray(0, enemies.count)];
      const foreseen = new Map(ids.map((id, enemy) => [id, foresee(battle, enemy, 1)]));
      match.advance();
      const astray = [...enemies.id.subarray(0, enemies.count)].filter((id, enemy) => {
        const there = foreseen.get(id);
        return there && (there.x !== enemies.x[enemy] || there.y !== enemies.y[enemy]);
      });
      looked += ids.length;
      expect(astray).toEqual([]);
    }
  });
  expect(looked).toBeGreaterThan(20_000);
});
