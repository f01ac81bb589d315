import { existsSync } from 'node:fs';
import { Command } from 'commander';
import { parseReplay, type Replay, verifyReplay } from '../core/index.ts';
import { decodeText, readReplayLink } from '../formats/index.ts';
import { isReplayLink, parseJson } from '../formats/internal.ts';
import { recordedGame } from '../shelf/index.ts';
import { readUserFile } from './files.ts';
import { printResult } from './output.ts';
import { withProgress } from './progress.ts';
import { openPlayable } from './target.ts';

export const replayCommand = new Command('replay')
  .description('play a recorded run again, and check that it goes the same way')
  .argument(
    '<file-or-link>',
    'a replay from "run --record" or saved from a game, a replay link, or a file that holds one',
  )
  .option('--game <folder>', 'the project whose game it is, if that is not on the shelf')
  .option('--json', 'print one JSON value')
  .addHelpText(
    'after',
    "\nExample:\n  gridwright replay win.json\n  gridwright replay 'https://example.org/#/replay/1-…'",
  )
  .action(async (source: string, options: { game?: string; json?: boolean }) => {
    const isLink = isReplayLink(source) && !existsSync(source);
    // A link runs to thousands of characters, too many to name a place by.
    const file = isLink ? 'link' : source;
    const replay = isLink ? readReplayLink(source, file) : readReplayFile(file);
    const { game } = await (options.game === undefined
      ? recordedGame(replay, file, "; if it is a project's, add --game and its folder").headless()
      : openPlayable(options.game));
    const result = withProgress(options, (onProgress) =>
      verifyReplay(game, replay, file, onProgress),
    );
    if (result.hash !== replay.end.hash) {
      console.error(
        `${file}: warning: it was recorded with version ${replay.rulesVersion} of the rules, whose hashes cannot be compared`,
      );
    }
    printResult(result, options);
  });

function readReplayFile(file: string): Replay {
  const text = decodeText(readUserFile(file).bytes, file);
  return isReplayLink(text) ? readReplayLink(text, file) : parseReplay(parseJson(text, file), file);
}
