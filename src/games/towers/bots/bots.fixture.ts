import { resultOf, run, seatBot, startPlay } from 'gridwright/core';
import { towers } from '../game.ts';

export const BOTS = towers.bots.map(({ name }) => name);

export function playWith(name, level, { ticks, ...options } = {}) {
  const play = startPlay(towers, level, options);
  const bot = towers.bots.find((bot) => bot.name === name);
  run(play.match, { bot: seatBot(play, bot), ticks });
  return play;
}

/** How a bot's battle ends, with the names of the towers that stand then. */
export function endOf(name, level, options) {
  const play = playWith(name, level, options);
  const { outcome, ticks, summary } = resultOf(play);
  const standing = play.match.state.towers.map(({ kind }) => level.data.towers[kind].name);
  return { outcome, ticks, ...summary, standing };
}

export const commandsOf = (...battle) =>
  playWith(...battle)
    .match.history()
    .log.map(({ tick, command }) => ({ tick, ...command }));

export const withData = (level, data) => ({ ...level, data: { ...level.data, ...data } });
