import { type Game, type Level, type Rules, seatBot, startPlay } from '../core/index.ts';
import { deserialise, hashOf, serialise } from '../core/internal.ts';
import { exactly } from './exactly.ts';

/** How long a check plays, and with which seed. */
export interface CheckOptions {
  /** The default is 1. */
  readonly seed?: number;
  /** How many ticks and commands to play at most. The default is 5,000. */
  readonly steps?: number;
}

interface RulesOptions<Setup, State, Command> extends CheckOptions {
  readonly setup: Setup;
  /** The next command, or nothing to let a tick pass. One that is refused is left out. */
  choose(state: State, player: number): Command | undefined;
}

/** A command or a tick, and the hash of the whole state after it. */
interface Step<Command> {
  readonly move?: { readonly player: number; readonly command: Command };
  readonly hash: string;
  /** The state after it as a save would hold it, now and then. */
  readonly saved?: string;
}

const STEPS_BETWEEN_RESTORES = 25;
const throughJson = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

/**
 * Plays some rules several times over, and throws an error that says how to mend them unless they
 * keep the contract that saves, rewinding and replays rest on.
 *
 * @example
 * it('keeps the contract', () => checkRules(rules, { setup: {}, choose: () => ({ take: 1 }) }));
 */
export function checkRules<Setup, State, Command, Event>(
  rules: Rules<Setup, State, Command, Event>,
  options: RulesOptions<Setup, State, Command>,
): void {
  exactly(() => check(rules, options));
}

function check<Setup, State, Command, Event>(
  rules: Rules<Setup, State, Command, Event>,
  options: RulesOptions<Setup, State, Command>,
): void {
  const start = () => rules.start(throughJson(options.setup), options.seed ?? 1);
  const steps = record(rules, start(), options);
  if (steps.length === 0)
    throw new Error(
      'Nothing was played, so nothing was checked. Have `choose` give a command that is allowed.',
    );

  function playAgain(
    fault: string,
    { from = 0, to = steps.length, listens = false, parses = false },
  ): void {
    const saved = steps[from - 1]?.saved;
    const state = saved === undefined ? start() : (deserialise(JSON.parse(saved)) as State);
    for (const [at, { move, hash }] of steps.slice(from, to).entries()) {
      const events = listens ? [] : undefined;
      if (!move) rules.clock?.tick(state, events);
      else
        rules.apply(
          state,
          move.player,
          parses ? rules.parse(throughJson(move.command)) : structuredClone(move.command),
          events,
        );
      if (hashOf(state) !== hash) throw new Error(`At step ${from + at + 1}, ${fault}`);
    }
  }
  playAgain(
    'the same seed and commands give another state. Keep all that changes in the state, and take all chance from a generator in it.',
    {},
  );
  playAgain(
    'the state depends on whether events are collected. Change nothing inside `events?.push(…)`.',
    { listens: true },
  );
  playAgain(
    'a command does something else once it has been stored. Have `parse` give back all of it.',
    { parses: true },
  );
  // Backwards, as in rewinding, so that a variable outside the state cannot stay in step by luck.
  for (let from = steps.length - 1; from > 0; from--) {
    if (steps[from - 1].saved === undefined) continue;
    playAgain(
      'a restored state goes another way than the original. Keep all that changes in the state, and rebuild from it whatever is cached beside it.',
      { from, to: from + STEPS_BETWEEN_RESTORES },
    );
  }
}

/** `checkRules` for a level of a game, as its first bot plays it. */
export function checkGame<Data, Setup, State, Command, Event>(
  game: Game<Data, Setup, State, Command, Event>,
  level: Level<Data>,
  options: CheckOptions & { readonly mode?: string } = {},
): void {
  const play = startPlay(game, level, options);
  const bot = seatBot(play, game.bots[0]);
  checkRules(play.match.rules, {
    ...options,
    setup: play.match.setup,
    choose: (state, player) => bot.choose(state, player),
  });
}

/** Plays once, and sees on the way that asking changes nothing. */
function record<Setup, State, Command, Event>(
  rules: Rules<Setup, State, Command, Event>,
  state: State,
  { choose, steps: most = 5000 }: RulesOptions<Setup, State, Command>,
): Step<Command>[] {
  const steps: Step<Command>[] = [];
  const tried: Command[] = [];
  let hash = hashOf(state);
  function ask<Answer>(name: string, question: () => Answer): Answer {
    const answer = question();
    if (hashOf(state) === hash) return answer;
    throw new Error(
      `At step ${steps.length + 1}, ${name} has changed the state. It may only look, or work on a copy.`,
    );
  }

  for (let turn = 0; turn < most; turn++) {
    if (ask('`outcome` or `summary`', () => [rules.outcome(state), rules.summary(state)][0])) break;
    const player = rules.toMove?.(state) ?? 0;
    const command = ask('the bot', () => choose(state, player));
    if (command !== undefined) tried.push(structuredClone(command));
    // An older command is often refused by now, and so tries the other side of `refuse`.
    const asked = [tried.at(turn % Math.max(1, tried.length)), command].filter(
      (one) => one !== undefined,
    );
    const refusal = ask('`refuse`', () =>
      asked.map((one) => rules.refuse(state, player, one)).at(-1),
    );

    const isGiven = command !== undefined && refusal === undefined;
    if (isGiven) rules.apply(state, player, structuredClone(command));
    else if (rules.clock) rules.clock.tick(state);
    else continue;
    hash = hashOf(state);
    steps.push({
      move: isGiven ? { player, command: structuredClone(command) } : undefined,
      hash,
      saved:
        steps.length % STEPS_BETWEEN_RESTORES === 0 ? JSON.stringify(serialise(state)) : undefined,
    });
  }
  return steps;
}
