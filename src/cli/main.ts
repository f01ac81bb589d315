#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { InputError } from '../core/index.ts';
import { analyseCommand } from './analyse.ts';
import { balanceCommand } from './balance.ts';
import { buildCommand } from './build.ts';
import { checkCommand } from './check.ts';
import { inspectCommand } from './inspect.ts';
import { listCommand } from './list.ts';
import { newCommand } from './new.ts';
import { printProblems } from './output.ts';
import { ownManifest } from './own-package.ts';
import { playCommand } from './play.ts';
import { blameProject } from './project.ts';
import { replayCommand } from './replay.ts';
import { runCommand } from './run.ts';
import { UsageError } from './usage.ts';
import { wordsCommand } from './words.ts';

const EXIT = { badInput: 1, wrongUsage: 2 };

const { version, description } = ownManifest();
const program = new Command('gridwright')
  .description(description)
  .version(version)
  .addHelpText('after', '\nExample:\n  gridwright play towers')
  .showHelpAfterError('Add --help to see how it is used.')
  .exitOverride();
for (const command of [
  playCommand,
  listCommand,
  runCommand,
  replayCommand,
  newCommand,
  checkCommand,
  inspectCommand,
  wordsCommand,
  balanceCommand,
  buildCommand,
  analyseCommand,
]) {
  program.addCommand(command.copyInheritedSettings(program));
}

// A reader that has seen enough, such as `head`, closes the pipe.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  process.exitCode = report(error, process.argv.includes('--json'));
}

/** Prints what went wrong and gives the exit status. A fault of the program keeps its stack. */
function report(error: unknown, json: boolean): number {
  if (error instanceof InputError) {
    printProblems(error.problems, { json });
    return EXIT.badInput;
  }
  if (!(error instanceof CommanderError || error instanceof UsageError)) {
    const blamed = blameProject(error);
    if (blamed) return report(blamed, json);
    throw error;
  }
  if (error instanceof CommanderError && error.exitCode === 0) return 0;

  const message = error.message.replace(/^error: /, '');
  // Commander has printed its own errors already.
  const isPrinted = error instanceof CommanderError;
  printProblems([{ file: 'gridwright', severity: 'error', message }], { json, isPrinted });
  return EXIT.wrongUsage;
}
