import { Problems, resultOf, run, seatBot, startPlay } from 'gridwright/core';
import { shippedPack } from '../src/cli/pack-folder.ts';

/** A game with the levels of its shipped pack. */
export async function withLevels(game) {
  return { ...game, ...(await game.readPack(shippedPack(game.id), new Problems())) };
}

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
