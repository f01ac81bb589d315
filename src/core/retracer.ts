import { hashOf } from './hash.ts';
import type { LogEntry } from './history.ts';
import { Match } from './match.ts';
import type { Play } from './play.ts';
import type { Refusal } from './rules.ts';
import { haveSameFigures } from './same-figures.ts';

/** A play's commands, given again under other figures. */
export interface Retraced<Again> {
  readonly play: Again;
  /** The commands that the new figures do not allow. The others were given without them. */
  readonly refused: readonly (LogEntry<unknown> & { readonly reason: Refusal })[];
  /** How many commands the new play has where the old one had so many. */
  commandsAt(old: number): number;
}

interface Step {
  readonly entry: LogEntry<unknown>;
  /** Whether it is in the play's log, or was only asked for. */
  readonly wasGiven: boolean;
}

/** What the player asked for, and until when. */
interface Script {
  readonly steps: readonly Step[];
  readonly endTick: number;
}

const TICKS_AT_ONCE = 30;

/**
 * Plays a match again under its level's new figures, up to the same moment. It remembers what one
 * set of figures refused or cut short, so that going back to the set before brings all of it back.
 */
export class Retracer {
  /** By the match that came of each, so that a result which is dropped leaves no trace. */
  readonly #scripts = new WeakMap<Play['match'], Script>();

  /** Yields the share that is done. Nothing comes back if the play has these figures already. */
  *retrace<Again extends Play>(
    play: Again,
    level: Again['level'],
  ): Generator<number, Retraced<Again> | undefined> {
    const { game, match: old } = play;
    if (haveSameFigures(game, level.data, play.level.data)) return;

    const script = this.#scriptOf(play);
    const match = new Match(game.rules(level.data), old.setup, old.seed);
    function* runTo(tick: number) {
      while (match.tick < tick && !match.outcome) {
        match.advance(Math.min(TICKS_AT_ONCE, tick - match.tick));
        yield match.tick / script.endTick;
      }
    }

    const steps: Step[] = [];
    const refused: Retraced<Again>['refused'][number][] = [];
    const counts = [0];
    for (const { entry, wasGiven } of script.steps) {
      yield* runTo(entry.tick);
      const reason = give(match, entry);
      if (reason !== undefined && !match.outcome) refused.push({ ...entry, reason });
      steps.push({ entry, wasGiven: reason === undefined });
      if (wasGiven) counts.push(match.now.commands);
      if (!match.rules.clock) yield steps.length / script.steps.length;
    }
    yield* runTo(script.endTick);

    const commandsAt = (commands: number) => counts[Math.min(commands, counts.length - 1)];
    const { now, end } = old;
    if (now.tick < end.tick) match.seek(now.tick);
    else if (!match.rules.clock && now.commands < end.commands) {
      match.seek({ tick: 0, commands: commandsAt(now.commands) });
    }
    this.#scripts.set(match, { steps, endTick: script.endTick });
    return { play: { ...play, level, match }, refused, commandsAt };
  }

  #scriptOf(play: Play): Script {
    const { log, end } = play.match.history('end');
    const stepsFrom = (first: number) =>
      log.slice(first).map((entry) => ({ entry, wasGiven: true }));

    const last = this.#scripts.get(play.match);
    const given = last?.steps.filter(({ wasGiven }) => wasGiven).map(({ entry }) => entry) ?? [];
    const goesOn = hashOf(given) === hashOf(log.slice(0, given.length));
    if (!last || !goesOn) return { steps: stepsFrom(0), endTick: end.tick };

    const isCutShort = play.match.outcome !== undefined && log.length === given.length;
    const endTick = isCutShort ? Math.max(end.tick, last.endTick) : end.tick;
    // After a rewinding, what was asked for in the future that was given up counts no more.
    const until = log.at(given.length)?.tick ?? endTick;
    const asked = last.steps.filter(({ entry }) => entry.tick <= until);
    return { steps: [...asked, ...stepsFrom(given.length)], endTick };
  }
}

/** A command that names what the level has lost, such as a tower, is refused like any other. */
function give(match: Play['match'], { command, player }: LogEntry<unknown>): Refusal | undefined {
  try {
    match.rules.parse(command);
  } catch (error) {
    return error instanceof Error ? error.message : String(error);
  }
  return match.submit(command, player);
}
