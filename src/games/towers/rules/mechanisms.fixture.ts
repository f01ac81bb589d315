import fc from 'fast-check';
import { PICKS } from './kinds.ts';
import { scenarioLevel } from './scenario.fixture.ts';

const MAP = ['L###..T...', '...#..####', '.T.####.#C', '...#....#C', 'L###.W....'];

const towers = [
  'tower bow/shot arrow/cost 20/damage 9/range 3/reload 0.4/speed 9/upgrade long venom',
  'tower long like bow/range 7/blind 1.5/target strongest/keep yes/upgrade none',
  'tower venom like bow/hits ground/poison 9/lingers 2/upgrade none',
  'tower mortar like bow/shot ball/splash 1/shape diamond/turn none/upgrade none',
  'tower storm/shot bolt/cost 20/damage 12/range 2.5/reload 0.7/jumps 3/fade 70%/slow 0/cold 0.3',
  'tower ice/shot frost/cost 20/range 2/reload 1/slow 0.5/cold 1.5',
  'tower flag/shot none/cost 20/range 2/boost 30%/extend 20%',
  'tower camp/shot soldiers/cost 20/range 3/soldiers 2/health 12/damage 5/reload 0.5/respawn 1',
  'upgrade fort/tower fort like camp/soldiers 4/health 200/armour 9/upgrade none',
].join('/');
const units = [
  'unit grunt/health 30/speed 2/bounty 3/attack 20',
  'unit dart like grunt/speed 25/unit guard like grunt/shield 2/armour 3',
  'unit imp like grunt/gait shortcut/splits bat 2/health 12',
  'unit bat like grunt/gait flying/health 9',
  'unit medic like grunt/heals 40%/every 0.5',
  'unit ghost like grunt/immune arrow soldiers slow poison',
  'unit blob like grunt/splits imp 2/health 10',
  'unit king like grunt/boss yes/health 300/speed 1/dazes 0.5/summons blob 1/every 1.5',
].join('/');
const spells = [
  'spell bomb/effect strike/damage 15/poison 4/lingers 1/recharge 1',
  'spell mend/effect heal/lives 2/radius 4/recharge 2',
  'spell levy/effect soldiers/damage 3/health 10/lasts 2/recharge 1',
].join('/');
const waves = [
  'blob 3 0.1  medic 3 0.1  imp 3 0.2  king 1 0.2  guard 3 0.1  ghost 2 0.1  bat 2 0.1',
  'grunt 12 0  dart 2 0.3  imp 3 0.1',
];

/** Levels with every kind of tower, unit and spell, under each of the levels' options. */
export const levels = await Promise.all(
  [
    'crowding yes/sale 0.5/tougher 20%',
    'crowding yes/siege 0.5/rounds yes',
    'more 2/sturdier 5/surge-after 1/surge-speed 10%/surge-harm 30%',
  ].map((options) =>
    scenarioLevel(MAP.join('/'), { towers, units, spells, waves, options, lives: 60 }),
  ),
);

/** Orders for towers go to a few sites, so that most of them find one. */
const site = fc.constantFrom(
  [1, 1],
  [2, 1],
  [4, 0],
  [4, 1],
  [2, 3],
  [4, 3],
  [5, 3],
  [7, 2],
  [7, 3],
);
const tile = fc.tuple(fc.nat(MAP[0].length - 1), fc.nat(MAP.length - 1));
const order = (type, parts) =>
  fc.record({ type: fc.constant(type), ...parts }, { noNullPrototype: true });
const tower = fc.constantFrom('bow', 'mortar', 'storm', 'ice', 'flag', 'camp');
const command = fc.oneof(
  order('build', { at: site, tower }),
  order('build', { at: site, tower }),
  order('build', { at: tile, tower }),
  order('upgrade', { at: site, to: fc.constantFrom('long', 'venom', 'fort') }),
  order('sell', { at: site }),
  order('target', { at: site, pick: fc.constantFrom(...PICKS), keep: fc.boolean() }),
  order('rally', { at: site, to: tile }),
  order('cast', { at: tile, spell: fc.constantFrom('bomb', 'mend', 'levy') }),
);
const CALL = { type: 'call-wave' };

/** One step a tick, most of them with no command. */
export const scripts = fc
  .array(fc.tuple(command, fc.nat(10)), { minLength: 60, maxLength: 70 })
  .map((moves) =>
    moves.flatMap(([command, pause], at) => [...(at % 30 ? [] : [CALL]), command, ...Array(pause)]),
  );

export const starts = fc.record({
  mode: fc.constantFrom('road', 'open'),
  seed: fc.nat(),
  setup: fc.record({ difficulty: fc.constantFrom('easy', 'hard'), endless: fc.boolean() }),
});

export function step(match, command) {
  if (command) match.submit(command);
  match.advance();
}

/** The paths of the numbers in a state that are not finite. */
export function nonNumbersIn(value, path = 'state') {
  if (typeof value === 'number') return Number.isFinite(value) ? [] : [path];
  if (ArrayBuffer.isView(value)) return value.some(Number.isNaN) ? [path] : [];
  if (typeof value !== 'object') return [];
  return Object.entries(value).flatMap(([key, part]) => nonNumbersIn(part, `${path}.${key}`));
}
