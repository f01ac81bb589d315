import { resultOf, run, seatBot, startPlay } from 'gridwright/core';

/** The result of a bot's play, stopped after ten minutes at most. */
export function botPlays(
  game,
  { bot = 'plain', level = game.levels[0].id, mode, seed = 1, seconds = 600 } = {},
) {
  const play = startPlay(
    game,
    game.levels.find(({ id }) => id === level),
    { mode, seed },
  );
  const seat = seatBot(
    play,
    game.bots.find(({ name }) => name === bot),
  );
  run(play.match, { bot: seat, ticks: 60 * seconds });
  return resultOf(play);
}
