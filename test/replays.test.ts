import { readdirSync, readFileSync } from 'node:fs';
import { parseReplay, verifyReplay } from 'gridwright/core';
import { expect, it } from 'vitest';
import { onShelf } from '../src/shelf/shelf.ts';
import { inRepository } from './cli/cli.fixture.ts';

// These files stand for what players have stored. If one fails, mend the code: never record it anew.
const names = readdirSync(inRepository('test/replays'));

it.each(names)('%s plays as it was recorded', async (name) => {
  const replay = parseReplay(
    JSON.parse(readFileSync(inRepository(`test/replays/${name}`), 'utf8')),
    name,
  );
  const { game } = await onShelf(replay.game).headless();
  expect(verifyReplay(game, replay, name)).toMatchObject({
    hash: replay.end.hash,
    outcome: /-(lost|draw)\.json$/.exec(name)?.[1] ?? 'won',
  });
});
