import { moveBot, type Seat } from './bot.ts';
import type { Match } from './match.ts';
import type { Play } from './play.ts';
import { type Refusal, type Verdict, verdict } from './rules.ts';
import type { Json } from './serialise.ts';

/** A command of a script, to be submitted when `tick` ticks have run (0 in a turn-based game). */
export interface ScriptLine<Command> {
  readonly line: number;
  readonly tick: number;
  readonly command: Command;
}

/** A line of a script that the rules did not take, counted from 1. */
export interface RefusedLine {
  readonly line: number;
  readonly reason: Refusal;
}

/** Who gives the commands of a `run`, and when it stops. */
export interface RunOptions<State, Command> {
  readonly script?: readonly ScriptLine<Command>[];
  /** Moves after the script's commands of each tick, or after its last line if there is no clock. */
  readonly bot?: Seat<State, Command>;
  /** The tick at which a real-time run stops. The default is one hour of play. */
  readonly ticks?: number;
  /** Hears how far the run is, from 0 to 1, after each tick. */
  readonly onProgress?: (fraction: number) => void;
}

/** How a play stands, as `gridwright run` prints it. */
export interface PlayResult {
  readonly game: string;
  readonly level: string;
  readonly mode: string;
  /** What was chosen of the game's `variants`, if anything. */
  readonly variants?: Readonly<Record<string, Json>>;
  readonly seed: number;
  readonly outcome: Verdict;
  readonly ticks: number;
  readonly hash: string;
  /** Whether its player went back in time and played on from there. */
  readonly rewound: boolean;
  readonly refused: readonly RefusedLine[];
  readonly summary: Json;
}

/** What a replay may hold, and so what a run may reach. */
export const MOST_COMMANDS = 1_000_000;
export const MOST_SECONDS = 24 * 3600;
/** Bots that cannot get at each other would take turns for ever. */
const MOST_ROUNDS = 200;

/** Plays a match with no screen, and returns the lines of the script that were refused. */
export function run<Setup, State, Command, Event>(
  match: Match<Setup, State, Command, Event>,
  options: RunOptions<State, Command>,
): RefusedLine[] {
  const { script = [], bot, ticks = (match.rules.clock?.hz ?? 0) * 3600, onProgress } = options;
  const lines = script.toSorted((a, b) => a.tick - b.tick);
  const refused: RefusedLine[] = [];
  let next = 0;
  const hasRoom = () =>
    match.now.commands < MOST_COMMANDS && (match.rules.round?.(match.state) ?? 0) <= MOST_ROUNDS;

  for (;;) {
    // Once the game is over, every line that is left is due, and is refused as such.
    while (next < lines.length && (match.outcome || lines[next].tick <= match.tick)) {
      const { line, command } = lines[next++];
      const reason = match.submit(command);
      if (reason !== undefined) refused.push({ line, reason });
    }
    if (match.outcome) return refused;
    while (bot && hasRoom() && moveBot(match, bot));
    if (match.outcome) continue;
    if (!match.rules.clock || match.tick >= ticks) return refused;
    match.advance();
    onProgress?.(match.tick / ticks);
  }
}

/** How a play stands, as the first player sees it. */
export function resultOf(
  { game, level, mode, match }: Play,
  refused: readonly RefusedLine[] = [],
): PlayResult {
  const chosen = Object.entries<Json>(Object(match.setup)).filter(
    ([name]) => game.variants?.[name],
  );
  return {
    game: game.id,
    level: level.id,
    mode,
    ...(chosen.length > 0 && { variants: Object.fromEntries(chosen) }),
    seed: match.seed,
    outcome: verdict(match.outcome),
    ticks: match.tick,
    hash: match.hash(),
    rewound: match.rewound,
    refused,
    summary: match.rules.summary(match.state),
  };
}
