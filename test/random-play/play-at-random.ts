import { equal, ok } from 'node:assert/strict';
import {
  parseReplay,
  recordReplay,
  recordSave,
  resumeSave,
  seatBot,
  startPlay,
  verifyReplay,
} from 'gridwright/core';
import { randomBelow, seedRandom } from 'gridwright/math';
import { checkRules } from 'gridwright/testing';
import { shippedPack } from '../../src/cli/pack-folder.ts';
import { hashOf } from '../../src/core/hash.ts';
import { fold } from '../../src/core/plain-data.ts';
import { openPack } from '../../src/shelf/open-pack.ts';
import { pick } from '../fuzz/mutate.ts';
import { randomCommand } from './commands.ts';
import { INVARIANTS } from './invariants.ts';

const throughJson = (value) => JSON.parse(JSON.stringify(value));
/** So that no match which chance cannot end takes the whole hour: five minutes, or 400 commands. */
const LONGEST = { ticks: 18_000, commands: 400 };

/** `fold` itself throws unless the state is a tree of plain data. */
function checkNumbers(state) {
  const isSound = (value) => typeof value !== 'number' || Number.isFinite(value);
  const areSound = fold(state, {
    primitive: isSound,
    typedArray: (array) => array.every(isSound),
    array: (items) => items.every(Boolean),
    object: (entries) => entries.every(([, isPartSound]) => isPartSound),
  });
  ok(areSound, 'every number is finite');
}

function parsed(rules, command) {
  try {
    return rules.parse(command);
  } catch {
    return undefined;
  }
}

function start(game, level, random) {
  const variants = Object.entries(game.variants ?? {});
  const setup = Object.fromEntries(variants.map(([name, values]) => [name, pick(random, values)]));
  // Only in a story may units be brought on.
  if (game.id === 'tactics' && randomBelow(random, 2)) setup.flags = [];
  const mode = pick(random, game.modesOf(level.data));
  return startPlay(game, level, { mode, setup, seed: randomBelow(random, 2 ** 31) });
}

/** Plays until the end, or for so many ticks or, with no clock, commands taken. Returns how many. */
function playMatch(play, random, most, tally) {
  const { game, level, match } = play;
  const { clock } = match.rules;
  // Chance alone seldom gets far, so in every other match a bot gives some of the commands.
  const bot =
    !game.board && randomBelow(random, 2) ? seatBot(play, game.bots[0], game.bots[0]) : undefined;
  const pause = pick(random, [4, 15, 60]);
  const played = () => (clock ? match.tick : match.now.commands);
  let twin;

  function give(command) {
    if (!parsed(match.rules, command)) return tally.malformed++;
    const isRefused = match.refuse(command) !== undefined;
    const before = isRefused && hashOf(match.state);
    equal(match.submit(command) !== undefined, isRefused, '`submit` does as `refuse` says');
    twin?.submit(command);
    if (isRefused) equal(hashOf(match.state), before, 'a refusal changes nothing');
    return tally[isRefused ? 'refused' : 'taken']++;
  }

  for (let step = 0; !match.outcome && played() < most; step++) {
    const wish = bot && step % 3 === 0 ? bot.choose(match.state, match.toMove) : undefined;
    if (wish) give(wish);
    if (!match.outcome && (!clock || randomBelow(random, pause) === 0))
      give(randomCommand(random, play));
    if (clock) for (const each of [match, twin]) each?.advance();
    INVARIANTS[game.id](match.state, level.data);
    if (!clock || step % 30 === 0) checkNumbers(match.state);
    if (step % (clock ? 199 : 37) !== 0 && !match.outcome) continue;
    if (twin) equal(hashOf(twin.state), hashOf(match.state), 'a resumed save goes the same way');
    const isSaved = match.outcome || randomBelow(random, 5) === 0;
    twin = isSaved ? resumeSave(game, throughJson(recordSave(play)), 'save').match : undefined;
  }
  const replay = parseReplay(throughJson(recordReplay(play)), 'replay');
  equal(verifyReplay(game, replay, 'replay').hash, match.hash(), 'the replay ends the same');
  if (match.outcome) tally.ended++;
  return played();
}

/**
 * Gives a game random commands for so many seconds of its time, over its levels in turn. With no
 * clock, a command that is taken counts as a second. Throws at the first invariant that breaks.
 */
export async function playAtRandom(id, seconds, seed = 1) {
  const { game, contents } = await openPack(shippedPack(id), shippedPack);
  const random = seedRandom(seed);
  const tally = { seconds: 0, matches: 0, ended: 0, taken: 0, refused: 0, malformed: 0 };
  const hz = game.rules(contents.levels[0].data).clock?.hz;
  const longest = hz ? LONGEST.ticks : LONGEST.commands;
  let played = 0;
  for (const all = seconds * (hz ?? 1); played < all; tally.matches++) {
    const level = contents.levels[tally.matches % contents.levels.length];
    const play = start(game, level, random);
    const { rules, setup, seed: itsSeed } = play.match;
    try {
      played += playMatch(play, random, Math.min(longest, all - played), tally);
      if (tally.matches >= contents.levels.length) continue;
      const choose = (state) =>
        hz && randomBelow(random, 4)
          ? undefined
          : parsed(rules, randomCommand(random, { ...play, match: { state } }));
      checkRules(rules, { setup, seed: itsSeed, steps: 60, choose });
    } catch (cause) {
      const where = `level ${level.id}, ${JSON.stringify({ ...setup, ...play.match.now })}`;
      const call = `playAtRandom('${id}', ${seconds}, ${seed})`;
      throw new Error(`${call}, match ${tally.matches + 1}, ${where}: ${cause.message}`, { cause });
    }
  }
  return { ...tally, seconds: played / (hz ?? 1) };
}
