// This is bundled, and runs in each engine.
import { moveBot } from '../../src/core/bot.ts';
import { seatBot, startPlay } from '../../src/core/play.ts';
import { parseReplay, verifyReplay } from '../../src/core/replay.ts';
import { run } from '../../src/core/run.ts';
import { onShelf } from '../../src/shelf/shelf.ts';

const TICKS = 1800;
const MOVES = 12;

const gameOf = async (replay) => (await onShelf(replay.game).headless()).game;

async function verify(replay) {
  const game = await gameOf(replay);
  try {
    return verifyReplay(game, parseReplay(replay, 'replay'), 'replay').hash;
  } catch (error) {
    return error.message;
  }
}

/** Each bot starts the level of a replay afresh. */
async function letBotsPlay(replay) {
  const game = await gameOf(replay);
  const level = { id: replay.level, data: game.parseData(replay.data) };
  return game.bots.map((bot) => {
    const play = startPlay(game, level, { mode: replay.mode, seed: 77 });
    const [{ match }, seat] = [play, seatBot(play, bot)];
    if (match.rules.clock) run(match, { bot: seat, ticks: TICKS });
    else for (let move = 0; move < MOVES; move++) moveBot(match, seat);
    return { bot: bot.name, commands: match.now.commands, hash: match.hash() };
  });
}

/** Stands for an engine whose square roots differ in the last place. */
async function verifyAmiss(replay) {
  const { sqrt } = Math;
  Math.sqrt = (value) => sqrt(value) * (1 + Number.EPSILON);
  return verify(replay).finally(() => {
    Math.sqrt = sqrt;
  });
}

async function eachOf(replays, work) {
  const results = {};
  for (const [name, replay] of Object.entries(replays)) results[name] = await work(replay);
  return results;
}

export async function report({ replays, levels, sensitive }) {
  return {
    hashes: await eachOf(replays, verify),
    bots: await eachOf(levels, letBotsPlay),
    amiss: await verifyAmiss(sensitive),
  };
}
