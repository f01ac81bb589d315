import { Command } from 'commander';
import { SHELF } from '../shelf/index.ts';
import { printable, printJson } from './output.ts';
import { openPlayable, PLAYABLE_HELP, type Playable } from './target.ts';

const MOST_LINES = 20;

export const listCommand = new Command('list')
  .description('show the games, with their levels, modes and bots')
  .argument('[target]', `${PLAYABLE_HELP} (default: every shipped game)`)
  .option('--json', 'print one JSON value')
  .addHelpText('after', '\nExample:\n  gridwright list towers')
  .action(async (target: string | undefined, { json }: { json?: boolean }) => {
    const targets = target === undefined ? SHELF.map(({ id }) => id) : [target];
    const games = (await Promise.all(targets.map(openPlayable))).map(describe);
    if (json) printJson({ games });
    else console.log(printable(games.map(inWords).join('\n\n')));
  });

function describe({ game, title, contents }: Playable) {
  return {
    id: game.id,
    title,
    bots: game.bots.map(({ name }) => name),
    levels: contents.levels.map(({ id, title, data }) => ({
      id,
      title,
      modes: game.modesOf(data),
    })),
  };
}

function inWords({ id, title, bots, levels }: ReturnType<typeof describe>): string {
  return [`${id}: ${title}`, `  bots: ${bots.join(', ')}`, ...levelLines(levels)].join('\n');
}

/** Many levels that differ only in their ids, such as the sizes of a board, share a line. */
function levelLines(levels: ReturnType<typeof describe>['levels']): string[] {
  const rests = levels.map(
    ({ title, modes }) => `${title ? `, ${title}` : ''}: ${modes.join(', ')}`,
  );
  const isAlike = levels.length > MOST_LINES && rests.every((rest) => rest === rests[0]);
  if (isAlike) return [`  levels ${levels.map(({ id }) => id).join(' ')}${rests[0]}`];
  return levels.map(({ id }, at) => `  level ${id}${rests[at]}`);
}
