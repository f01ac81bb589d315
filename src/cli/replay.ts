import { Command } from 'commander';
import { InputError, parseReplay, verifyReplay } from '../core/index.ts';
import { decodeText, parseJson, quote } from '../formats/index.ts';
import { onShelf } from '../shelf/shelf.ts';
import { readUserFile } from './files.ts';
import { printResult } from './output.ts';
import { withProgress } from './progress.ts';

export const replayCommand = new Command('replay')
  .description('play a recorded run again, and check that it goes the same way')
  .argument('<file>', 'a replay, from "run --record" or saved from a game')
  .option('--json', 'print one JSON value')
  .addHelpText('after', '\nExample:\n  gridwright replay win.json')
  .action(async (file: string, options: { json?: boolean }) => {
    const replay = parseReplay(parseJson(decodeText(readUserFile(file).bytes, file), file), file);
    const entry = onShelf(replay.game);
    if (!entry) {
      throw InputError.at({ file }, `this Gridwright has no game named ${quote(replay.game)}`);
    }
    const { game } = await entry.headless();
    printResult(
      withProgress(options, (onProgress) => verifyReplay(game, replay, file, onProgress)),
      options,
    );
  });
