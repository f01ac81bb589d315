import type { Command } from 'commander';
import type { Game } from '../core/index.ts';
import { choose, UsageError } from './usage.ts';

export interface VariantOptions {
  readonly difficulty?: string;
  readonly endless?: boolean;
}

export function withVariantOptions(command: Command): Command {
  return command
    .option('--difficulty <name>', 'for a tower defence: easy, normal or hard (default: normal)')
    .option('--endless', 'for a tower defence: go on past the last wave');
}

/** The parts of a setup that are asked for besides the mode. */
export function setupOf({ id, variants = {} }: Game, options: VariantOptions): object | undefined {
  const asked = (['difficulty', 'endless'] as const).filter((name) => options[name] !== undefined);
  const chosen = asked.map((name) => {
    const choices = variants[name];
    if (!choices) throw new UsageError(`${id} has no --${name}; "list ${id}" shows its modes`);
    return [name, choose(String(options[name]), `a ${name}`, choices, String)];
  });
  return chosen.length > 0 ? Object.fromEntries(chosen) : undefined;
}
