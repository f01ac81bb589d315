import { startPlay } from 'gridwright/core';
import { decodeText } from 'gridwright/formats';
import { parseAt } from '../../../src/core/checked.ts';
import { readScript } from '../../../src/formats/script.ts';
import { checkers } from '../../../src/games/checkers/game.ts';
import { readPdn, writePdn } from '../../../src/games/checkers/rules/pdn.ts';
import { onShelf } from '../../../src/shelf/shelf.ts';
import { storedReplay } from '../../replays.fixture.ts';

export function pdn() {
  const { match, ...play } = startPlay(checkers, checkers.levels[0]);
  for (const [, , command] of storedReplay('checkers-8x8').log.slice(0, 3)) match.submit(command);
  const read = (bytes) => writePdn(readPdn(decodeText(bytes, 'game.pdn'), 'game.pdn').play);
  const annotated =
    '[FEN "W:W18,K24:B14,1-3"]\n1... 18x9! {a} (1... 24-20 $1) 2. 1-5 1-0\n[Event "b"]';
  return [
    { name: 'written', content: writePdn({ ...play, match }, ['Ada', 'Bo "B"']), read },
    { name: 'annotated', content: annotated, read },
  ];
}

export async function positions() {
  const samples = [];
  for (const [id, content] of [
    ['checkers', '[FEN "W:W18,K24,29-32:B1-12."]'],
    ['dots', 'H0,0 V1,1; h2,3, V03,2'],
    ['tic-tac-toe', 'X.O/.X./..O'],
  ]) {
    const { game } = await onShelf(id).headless();
    const place = { file: 'position' };
    samples.push({
      ...{ name: id, content },
      read(bytes) {
        const setup = { position: String(bytes) };
        const { match } = parseAt(place, 'wrong', () => startPlay(game, game.levels[0], { setup }));
        return match.outcome;
      },
    });
    const readSize = (bytes) => parseAt(place, 'wrong', () => game.parseSize(String(bytes)));
    if (game.parseSize)
      samples.push({ name: 'size', content: '5 x 4', read: readSize, share: 0.2 });
  }
  return samples;
}

export function scripts() {
  const names = ['towers-1-open', 'tactics-1-normal', 'dots-5x4', 'rocks-1-lost', 'jigsaw-3'];
  return Promise.all(
    names.map(async (name) => {
      const { game: id, data, log } = storedReplay(name);
      const { game } = await onShelf(id).headless();
      const rules = game.rules(game.parseData(data));
      const lines = log
        .slice(0, 4)
        .map(([tick, , command]) => JSON.stringify({ tick, ...command }));
      const read = (bytes) => readScript({ path: 'script.jsonl', bytes }, rules);
      // One line alone is JSON, and so has its values changed too.
      return [lines.join('\n'), lines[0]].map((content) => ({ name, content, read }));
    }),
  ).then((samples) => samples.flat());
}
