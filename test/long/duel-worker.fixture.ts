// Plays one core's share of a duel, and prints how each game went for the first bot.
import { run, seatBot, startPlay, verdict } from 'gridwright/core';
import { onShelf } from '../../src/shelf/shelf.ts';
import { botNamed, boxTaker } from '../board-games.fixture.ts';

const task = JSON.parse(process.argv[2]);
const { game } = await onShelf(task.game).headless();
const level = game.levels.find(({ id }) => id === task.level);
const bots = [task.bot, task.other].map((name) =>
  name === boxTaker.name ? boxTaker : botNamed(game, name),
);

const verdicts = task.seeds.map((seed) => {
  const play = startPlay(game, level, { seed });
  const side = 1 - (seed % 2);
  run(play.match, { bot: seatBot(play, bots[side], bots[1 - side]) });
  return verdict(play.match.outcome, side);
});
console.log(JSON.stringify(verdicts));
