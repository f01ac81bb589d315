import { describe, expect, it, onTestFinished } from 'vitest';
import { randomBelow, seedRandom } from '../math/index.ts';
import { race } from './games.fixture.ts';
import {
  CommandHistory,
  diceOf,
  everyRoll,
  RemoteOpponent,
  recordSave,
  resumeSave,
  run,
  StepNotes,
  seatBot,
  serveOpponent,
  startPlay,
} from './index.ts';

const adding = (add) => ({ name: `adds ${add}`, join: () => ({ choose: () => ({ add }) }) });
const levelTo = (goal) => ({ id: '1', data: { goal } });
const addsOf = (match) => match.history().log.map(({ command }) => command.add);

/** The race, with more rules and a computer of its own. */
const raceWith = (more, game = {}) => ({
  ...race,
  ...game,
  rules: (data) => ({ ...race.rules(data), ...more }),
});

describe('dice', () => {
  it('enumerate rolls that depend on earlier rolls, and never what is certain', () => {
    const blow = (dice) =>
      dice.chance(100) && !dice.chance(0) && dice.chance(80) ? (dice.chance(25) ? 2 : 1) : 0;
    expect(everyRoll(blow)).toEqual([
      { probability: 0.8 * 0.25, result: 2 },
      { probability: 0.8 * 0.75, result: 1 },
      { probability: 0.2, result: 0 },
    ]);
  });

  it('come off as often as they say, and leave the generator alone for what is certain', () => {
    const random = seedRandom(1);
    const dice = diceOf(random);
    expect([dice.chance(100), dice.chance(0), random]).toEqual([true, false, seedRandom(1)]);
    const hits = Array.from({ length: 20_000 }, () => dice.chance(3)).filter(Boolean).length;
    expect(Math.abs(hits - 600)).toBeLessThan(75);
  });
});

describe('bots', () => {
  it("play the first side against the game's opponent, or another that is named", () => {
    const game = raceWith({}, { opponent: () => adding(2) });
    const played = (opponent) => {
      const play = startPlay(game, levelTo(6));
      run(play.match, { bot: seatBot(play, adding(1), opponent) });
      return addsOf(play.match);
    };
    expect([played(), played(adding(3))]).toEqual([
      [1, 2, 1, 2],
      [1, 3, 1, 3],
    ]);
  });

  it('are stopped after 200 rounds', () => {
    const play = startPlay(
      raceWith({ round: ({ total }) => 1 + Math.floor(total / 2) }),
      levelTo(1e9),
    );
    run(play.match, { bot: seatBot(play, adding(1)) });
    expect(play.match.state.total).toBe(400);
  });

  it('never see the generator of the match, nor its state', () => {
    const game = raceWith({
      start: (_setup, seed) => ({ total: 0, turn: 0, random: seedRandom(seed, 99) }),
      reseed: (state, seed) => Object.assign(state, { random: seedRandom(seed) }),
    });
    const play = startPlay(game, levelTo(9), { seed: 5 });
    const peeker = {
      name: 'peeker',
      join: () => ({ choose: (state) => randomBelow(state.random, 1e9) }),
    };
    const before = play.match.hash();
    expect(seatBot(play, peeker).choose(play.match.state, 0)).toBe(randomBelow(seedRandom(5), 1e9));
    expect(play.match.hash()).toBe(before);
  });
});

describe('an opponent in a worker', () => {
  function connected(opponent) {
    const { port1, port2 } = new MessageChannel();
    onTestFinished(() => port1.close());
    const game = raceWith({}, { opponent: () => opponent });
    serveOpponent(game, port2);
    return { remote: new RemoteOpponent(port1), game };
  }

  it('makes its move when asked to, in one play after another', async () => {
    const { remote, game } = connected({
      name: 'fills',
      join: ({ data }) => ({ choose: () => ({ add: data.goal }) }),
    });
    for (const goal of [2, 3]) {
      const play = startPlay(game, levelTo(goal));
      const move = await remote.think(play);
      expect([addsOf(play.match), move(), addsOf(play.match)]).toEqual([[], true, [goal]]);
    }
  });

  it('has its answer dropped if the match has changed, even to as many commands', async () => {
    const { remote, game } = connected(adding(2));
    const play = startPlay(game, levelTo(20));
    play.match.submit({ add: 1 });
    const thinking = remote.think(play);
    play.match.undo();
    play.match.submit({ add: 3 });
    expect([(await thinking)(), addsOf(play.match)]).toEqual([false, [3]]);
  });

  it('passes on a fault of the bot, and of the worker', async () => {
    const { remote, game } = connected({
      name: 'broken',
      join: () => ({ choose: (state) => state.no.such }),
    });
    const play = startPlay(game, levelTo(20));
    await expect(remote.think(play)).rejects.toThrow('The computer could not move: TypeError');

    const worker = Object.assign(new EventTarget(), { postMessage() {} });
    const silent = new RemoteOpponent(worker);
    const thinking = silent.think(play);
    worker.dispatchEvent(new Event('error'));
    await expect(thinking).rejects.toThrow('its worker could not be run');
    await expect(silent.think(play)).rejects.toThrow('its worker could not be run');
  });
});

describe('a command history', () => {
  const game = raceWith({
    apply(state, player, { add }, events) {
      Object.assign(state, { total: state.total + add, turn: 1 - player });
      events?.push(`now ${state.total}`);
    },
  });
  function playedAndSaved() {
    const play = startPlay(game, levelTo(99));
    for (const add of [1, 2, 3]) play.match.submit({ add });
    return JSON.parse(JSON.stringify(recordSave(play)));
  }

  it('tells the past of a resumed match, and leaves the match and its listeners alone', () => {
    const { match } = resumeSave(game, playedAndSaved(), 'save');
    const heard = [];
    match.listen((event) => heard.push(event));
    const { revision } = match;
    const past = new CommandHistory(match);
    expect(past.commands.map(({ index, player, events }) => [index, player, ...events])).toEqual([
      [0, 0, 'now 1'],
      [1, 1, 'now 3'],
      [2, 0, 'now 6'],
    ]);
    expect([2, 0, 1].map((at) => past.stateBefore(past.commands[at]).total)).toEqual([3, 0, 1]);
    expect([match.state.total, match.revision, heard]).toEqual([6, revision, []]);
  });

  it('begins at the save, if the log before it no longer verifies', () => {
    const save = playedAndSaved();
    save.replay.log[0][2].add = 3;
    const { match } = resumeSave(game, save, 'save');
    match.submit({ add: 1 });
    expect(new CommandHistory(match).commands).toMatchObject([{ index: 3, events: ['now 7'] }]);
  });
});

it('keeps a note in the margin until the next, and forgets those of a future given up', () => {
  const margin = new StepNotes([[0, 'a']]);
  margin.write(3, 'b');
  margin.write(5, 'c');
  expect([0, 2, 3, 9].map((step) => margin.at(step))).toEqual(['a', 'a', 'b', 'c']);
  margin.write(3, 'd');
  expect(new StepNotes(margin.notes).notes).toEqual([
    [0, 'a'],
    [3, 'd'],
  ]);
});
