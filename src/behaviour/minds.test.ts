import { expect, it } from 'vitest';
import {
  allOf,
  canSee,
  chooseTarget,
  firstOf,
  hear,
  InfluenceMap,
  not,
  stateMachine,
} from './index.ts';

it('runs a state machine on plain data, and says what it enters', () => {
  const think = stateMachine({
    rest: (_bat, isNear) => (isNear ? 'chase' : 'rest'),
    chase: (bat) => (bat.since >= 2 ? 'sulk' : undefined),
  });
  const bat = { state: 'rest', since: 0 };
  expect([false, true, true].map((isNear) => think(bat, isNear, 1))).toEqual([
    undefined,
    'chase',
    undefined,
  ]);
  expect(bat).toEqual({ state: 'chase', since: 1 });
  expect(() => think(bat, true, 1)).toThrow('"sulk" is not a state; use one of rest, chase');
});

it.each([
  [{ hurt: true, sees: true }, 'running', 'hurt flee'],
  [{ hurt: false, sees: true }, true, 'hurt sees strike'],
  [{ hurt: false, sees: false }, false, 'hurt sees hurt'],
])('asks a tree no further than it must: %j', (facts, status, asked) => {
  const heard = [];
  const node = (name, fixed) => (given) => heard.push(name) && (fixed ?? given[name]);
  const hurt = node('hurt');
  const tree = firstOf(
    allOf(hurt, node('flee', 'running')),
    allOf(node('sees'), node('strike', true)),
    not(not(hurt)),
  );
  expect([tree(facts), heard.join(' ')]).toEqual([status, asked]);
});

it('sees only what is near, ahead and not hidden', () => {
  const guard = { x: 0, y: 0, angle: Math.PI };
  const sight = { range: 10, cone: Math.PI / 2, isClear: (_from, { y }) => y !== 1 };
  const places = [
    [-5, 4],
    [-5, -4],
    [-5, 6],
    [5, 0],
    [-11, 0],
    [-5, 1],
  ];
  expect(places.map(([x, y]) => canSee(guard, { x, y }, sight))).toEqual([
    true,
    true,
    false,
    false,
    false,
    false,
  ]);
});

it('hears the noise that is loudest where it stands', () => {
  const [step, shot] = [
    { x: 3, y: 0, reach: 4 },
    { x: 50, y: 0, reach: 60 },
  ];
  expect([0, -20].map((x) => hear({ x, y: 0 }, [step, shot]))).toEqual([shot, undefined]);
});

it('chooses by priorities in their order, and then the earliest', () => {
  const foes = [
    [0, 9],
    [1, 2],
    [1, 3],
    [1, 3],
  ];
  expect(
    chooseTarget(
      foes,
      ([rank]) => rank,
      ([, size]) => size,
    ),
  ).toBe(foes[2]);
  expect(chooseTarget([], () => 0)).toBeUndefined();
  expect(() => chooseTarget(foes, ({ health }) => -health)).toThrow('NaN');
});

it('sums influence that fades with distance', () => {
  const map = new InfluenceMap({ x: -50, y: 0, width: 100, height: 10 }, 10);
  map.add({ x: -45, y: 5 }, 8, 40);
  map.add({ x: -15, y: 5 }, -4, 20);
  expect([-999, -35, -25, -15, 45].map((x) => map.at({ x, y: 5 }))).toEqual([8, 6, 2, -2, 0]);
});
