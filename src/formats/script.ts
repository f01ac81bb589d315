import { InputError, Problems, type Rules, type ScriptLine } from '../core/index.ts';
import { MOST_COMMANDS, parseAt } from '../core/internal.ts';
import { MOST_ERRORS } from './catalog/blocks.ts';
import { decodeText } from './decode-text.ts';
import { foldName } from './fold-name.ts';
import { filledLines } from './lines.ts';
import type { PackFile } from './pack.ts';
import { parseJson } from './parse-json.ts';
import { quote } from './wording.ts';

/**
 * Reads a script: JSON Lines, one command a line, each with a `tick` if the game has a clock.
 *
 * @throws {InputError} with every line that is wrong.
 */
export function readScript<Command>(
  { path: file, bytes }: PackFile,
  rules: Pick<Rules<unknown, unknown, Command, unknown>, 'parse'> & { readonly clock?: object },
): ScriptLine<Command>[] {
  const problems = new Problems();
  const script: ScriptLine<Command>[] = [];

  for (const { text, line } of filledLines(decodeText(bytes, file))) {
    // Past this the file is junk, and each fault takes time.
    if (problems.errors > MOST_ERRORS) break;
    const place = { file, line };
    if (script.length + problems.errors === 0 && /^\[\s*(?:\{|$)/.test(text)) {
      throw InputError.at(
        place,
        'this is a JSON list; a script has one command a line, and no [ ]',
      );
    }
    if (script.length + problems.errors === MOST_COMMANDS) {
      throw InputError.at(place, 'a script may hold 1,000,000 commands');
    }
    try {
      const { tick, ...rest } = asObject(parseJson(text, file));
      const command = parseAt(place, 'not a command', () => rules.parse(rest));
      script.push({ line, tick: rules.clock ? asTick(tick) : 0, command });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.error(place, error.problems[0].message);
    }
  }
  problems.throwIfErrors();
  return script;

  function asObject(value: unknown): Record<string, unknown> {
    if (typeof value !== 'object' || value === null || Array.isArray(value)) {
      throw InputError.at({ file }, 'a line should be one command, in braces: {"type": …}');
    }
    const members = new Map<string, unknown>();
    for (const [written, member] of Object.entries(value)) {
      // No key starts with a capital, though a game's may have one inside.
      const key = /^\p{Lu}/u.test(written) ? foldName(written) : written;
      if (members.has(key)) throw InputError.at({ file }, `${quote(key)} is given twice`);
      members.set(key, member);
    }
    return Object.fromEntries(members);
  }

  function asTick(tick: unknown): number {
    if (typeof tick === 'number' && Number.isSafeInteger(tick) && tick >= 0) return tick;
    const fault = tick === undefined ? 'has no "tick"' : `has the tick ${JSON.stringify(tick)}`;
    throw InputError.at({ file }, `the command ${fault}; it needs a whole number from 0`);
  }
}
