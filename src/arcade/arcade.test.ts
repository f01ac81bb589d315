import { expect, it } from 'vitest';
import * as z from 'zod/mini';
import { Problems, recordReplay, run, seatBot, startPlay, verifyReplay } from '../core/index.ts';
import { packOf } from '../formats/files.fixture.ts';
import { commandFor } from './controls.ts';
import { arcadeGame } from './game.ts';

const controls = { fire: 'button', turn: 'axis', steer: 'stick', aim: 'pointer' };

function gameOf(changes) {
  return arcadeGame({
    id: 'probe',
    controls,
    start: () => ({ shots: 0, held: 0, ship: { x: 0 } }),
    tick(world, { input, pressed }) {
      world.shots += Number(pressed('fire'));
      world.held += Number(input.fire);
    },
    outcome: ({ held }) => (held >= 100 ? 'won' : undefined),
    score: ({ shots }) => shots,
    bot: () => ({ fire: true, turn: 0.49 }),
    ...changes,
  });
}

function playOf(changes) {
  const game = gameOf(changes);
  return startPlay(game, game.levels[0]);
}

it('logs a held control once', () => {
  const play = playOf();
  run(play.match, { bot: seatBot(play, play.game.bots[0]) });
  expect(recordReplay(play).log).toEqual([[0, 0, { fire: true, turn: 0.5 }]]);
  expect(play.match.state.world).toMatchObject({ shots: 1, held: 100 });
});

it('feels a press that is over before the next tick', () => {
  const { match } = playOf();
  match.submit({ fire: true });
  match.submit({ fire: false });
  match.advance(3);
  expect(match.state.world).toMatchObject({ shots: 1, held: 0 });
});

it('rounds what is wanted, and lets go of what is left out', () => {
  const held = { fire: true, turn: 0, steer: { x: 0, y: 0 }, aim: { x: 3, y: 4 } };
  const wanted = { turn: -0.01, steer: { x: 30, y: -0.1 }, aim: { x: 3.2, y: 3.9 } };
  expect(commandFor(controls, held, wanted)).toEqual({ fire: false, steer: { x: 1, y: 0 } });
});

it.each([
  [{ fier: true }, '"fier" is not a control; use one of fire, turn, steer, aim'],
  [{ fire: 1 }, '"fire" takes true or false'],
  [{ turn: 2 }, '"turn" takes a number from -1 to 1'],
  [{ steer: null }, '"steer" takes an x and a y'],
  [{ aim: { x: Number.NaN, y: 0 } }, '"aim" takes an x and a y, or null'],
  [{}, 'a command sets some of the controls'],
])('refuses the command %j', (command, message) => {
  expect(() => playOf().match.submit(command)).toThrow(message);
});

it.each([
  [
    (world) => Object.assign(world.ship, { x: world.ship.x + world.ship.vx }),
    'world.ship.x is NaN',
  ],
  [(_world, { input }) => input.jump, '"jump" is not a control'],
  [
    (world) => Object.assign(world.ship, { home: world }),
    'state.world.ship.home is an object that is also held',
  ],
  [(_world, { pressed }) => pressed('jump'), '"jump" is not a button'],
  [
    (world) => Object.assign(world, { seen: new Set() }),
    'state.world.seen is a Set, which cannot be saved',
  ],
])('says what is wrong with a tick', (tick, message) => {
  expect(() => playOf({ tick }).match.advance(600)).toThrow(message);
});

it('says what is wrong with a control, an outcome and a bot', () => {
  expect(() => gameOf({ controls: { move: 'joystick' } })).toThrow(
    '"move" is a "joystick"; use one of button',
  );
  expect(() => playOf({ outcome: () => 'win' }).match.outcome).toThrow('gave "win"');
  expect(() => commandFor(controls, {}, { steer: { x: 0 / 0, y: 0 } })).toThrow(
    'A bot wants NaN for "steer"',
  );
});

it('is no faster with a stick aslant', () => {
  const { match } = playOf();
  match.submit({ steer: { x: 1, y: -1 } });
  expect(match.state.input.steer).toEqual({ x: 0.7, y: -0.7 });
  expect(commandFor(controls, match.state.input, { steer: { x: 1, y: -1 } })).toBeUndefined();
});

it('feels a choice for one tick, also the same one twice', () => {
  const { match } = playOf({
    controls: { pick: 'choice' },
    start: () => ({ felt: [] }),
    tick: ({ felt }, { input }) => felt.push(input.pick),
  });
  for (const ticks of [1, 2]) {
    match.submit({ pick: 0 });
    match.advance(ticks);
  }
  expect(match.state.world.felt).toEqual([0, 0, null]);
  expect(() => match.submit({ pick: 0.5 })).toThrow('a whole number from 0');
});

it("plays a replay by its own level after the game's has been edited, given a schema", async () => {
  const rules = { outcome: ({ held }, { level }) => (held >= level.goal ? 'won' : undefined) };
  const play = playOf({ ...rules, levels: { short: { goal: 5 } } });
  run(play.match, { bot: seatBot(play, play.game.bots[0]) });
  const verify = (game) => verifyReplay(game, recordReplay(play), 'replay');
  const levelSchema = z.object({ goal: z.int() });

  expect(() => verify(gameOf({ ...rules, levels: { short: { goal: 9 } } }))).toThrow(
    'no such level now',
  );
  const levels = async (pack) => ({ short: { goal: pack.require('goal.txt').bytes.length } });
  const edited = gameOf({ ...rules, levels, levelSchema });
  expect(verify(edited)).toMatchObject({ outcome: 'won', ticks: 5 });
  expect(await edited.readPack(packOf({ 'goal.txt': 'abc' }), new Problems())).toEqual({
    levels: [{ id: 'short', data: { goal: 3 } }],
  });
  await expect(
    gameOf({ levels: async () => ({}), levelSchema }).readPack(packOf({}), new Problems()),
  ).rejects.toThrow('has no level');
  expect(() => gameOf({ levels })).toThrow('need a "levelSchema"');
});

it('feels a drop for one tick, logs nothing else, and refuses what is no drop', () => {
  const play = playOf({
    controls: { put: 'drop' },
    start: () => ({ felt: [] }),
    tick: ({ felt }, { input }) => felt.push(input.put),
    score: () => 0,
  });
  const put = { item: 7, target: 0 };
  play.match.submit({ put });
  play.match.advance(2);
  expect(play.match.state.world.felt).toEqual([put, null]);
  expect(recordReplay(play).log).toEqual([[0, 0, { put }]]);
  for (const wrong of [3, { item: 1 }, { item: -1, target: 0 }, { item: 1, target: 0.5 }])
    expect(() => play.match.rules.parse({ put: wrong })).toThrow(
      '"put" takes an item and a target',
    );
});
