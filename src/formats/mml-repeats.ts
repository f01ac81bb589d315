import { InputError } from '../core/index.ts';
import { type Command, MOST_COMMANDS } from './mml-commands.ts';

/** The commands as they are played, with no `[` or `]` left. */
export function writeOutRepeats(commands: readonly Command[]): Command[] {
  const played: Command[] = [];
  const open: { readonly bracket: Command; readonly from: number }[] = [];
  for (const command of commands) {
    if (command.type === 'end-voice' && open.length > 0) break;
    if (command.type === 'begin-repeat') {
      open.push({ bracket: command, from: played.length });
    } else if (command.type === 'end-repeat') {
      const repeat = open.pop();
      if (!repeat) throw InputError.at(command.place, 'this "]" has no "[" before it in its voice');
      const added = (played.length - repeat.from) * (command.value - 1);
      if (played.length + added > MOST_COMMANDS) {
        const message = `this repeat takes the tune past ${MOST_COMMANDS} commands, which is the limit`;
        throw InputError.at(command.place, message);
      }
      for (let offset = 0; offset < added; offset++) played.push(played[repeat.from + offset]);
    } else {
      played.push(command);
    }
  }
  const unclosed = open.pop()?.bracket;
  if (unclosed) throw InputError.at(unclosed.place, 'this "[" has no "]" after it in its voice');
  return played;
}
