import { expect, it } from 'vitest';
import { recordReplay, run, seatBot, startPlay } from '../core/index.ts';
import { commandFor } from './controls.ts';
import { arcadeGame } from './game.ts';

const controls = { fire: 'button', turn: 'axis', steer: 'stick', aim: 'pointer' };

function playOf(changes) {
  const game = arcadeGame({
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
  [(_world, { pressed }) => pressed('jump'), '"jump" is not a button'],
  [
    (world) => Object.assign(world, { seen: new Set() }),
    'state.world.seen is a Set, which cannot be saved',
  ],
])('says what is wrong with a tick', (tick, message) => {
  expect(() => playOf({ tick }).match.advance(600)).toThrow(message);
});
