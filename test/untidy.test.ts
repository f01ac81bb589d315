import { describe, expect, test } from 'vitest';
import { run, seatBot, startPlay } from '../src/core/index.ts';
import { faultsOf } from '../src/formats/files.fixture.ts';
import { Pack, readSounds } from '../src/formats/index.ts';
import { readScript } from '../src/formats/script.ts';
import { StoryPlayer } from '../src/story/index.ts';
import { smallPack, smallTacticsPack } from './cli/cli.fixture.ts';
import { namedPack } from './named-pack.fixture.ts';
import { open, shippedFiles } from './packs.fixture.ts';
import { FORMS, readerOf } from './untidy.fixture.ts';

const SCRIPTS = {
  towers: '{"tick": 0, "type": "build", "at": [3, 1], "tower": "archer"}\n',
  encore: '{"tick": 0, "type": "build", "at": [3, 1], "tower": "light"}\n',
  tactics: '{"type": "attack", "from": [3, 3], "target": [8, 3], "weapon": "hot wax"}\n',
};
const GAMES = Object.keys(SCRIPTS);
const SCRIPT = 'script.jsonl';

/** All that is read from some files, but for the files themselves and where in them it stood. */
async function meaningOf(files) {
  const { game, manifest, contents, warnings } = await open(files);
  const script = { path: SCRIPT, bytes: files.get(SCRIPT) };
  const read = {
    ...{ manifest, contents, warnings },
    sounds: readSounds(new Pack(files)),
    script: readScript(script, game.rules(contents.levels[0].data)),
  };
  return JSON.stringify(
    read,
    (key, value) => {
      if (['file', 'path', 'bytes', 'vocabulary'].includes(key)) return undefined;
      // Ink's own program holds the words as they are written; `playedOut` says what they mean.
      if (key === 'program') return playedOut(contents.story);
      if (ArrayBuffer.isView(value)) return [...value];
      return value instanceof Map || value instanceof Set ? [...value] : value;
    },
    1,
  );
}

/** The story's beats, by the first of each choice, with every battle won. */
function playedOut(story) {
  const player = StoryPlayer.start(story, 1);
  player.set('won', true);
  const beats = [];
  while (player.beat.kind !== 'end') {
    beats.push(player.beat);
    if (player.beat.kind === 'choice') player.choose(0);
    else player.next();
  }
  return beats;
}

const cleanFiles = (game) => new Map([...shippedFiles(game), [SCRIPT, Buffer.from(SCRIPTS[game])]]);
const cleanMeanings = new Map(GAMES.map((game) => [game, meaningOf(cleanFiles(game))]));

async function expectClean(game, files) {
  const [found, clean] = [await meaningOf(files), await cleanMeanings.get(game)];
  // Vitest takes minutes to compare so many lines, so it gets those round the first difference.
  const at = found === clean ? 0 : clean.split('').findIndex((letter, at) => letter !== found[at]);
  const near = (text) => [text.slice(Math.max(0, at - 300), at + 300), text.length];
  expect(near(found)).toEqual(near(clean));
}

test.each(Object.entries(FORMS))('%s means nothing to any reader', async (_, savers) => {
  const tried = new Set();
  for (const game of GAMES) {
    const files = cleanFiles(game);
    const triedHere = new Set();
    for (const [path, bytes] of files) {
      const reader = readerOf(path);
      if (!savers[reader]) continue;
      const saved = Buffer.from(savers[reader](bytes.toString(), path, game));
      if (!saved.equals(bytes)) triedHere.add(reader);
      files.set(path, saved);
    }
    if (triedHere.size > 0) await expectClean(game, files);
    for (const reader of triedHere) tried.add(reader);
  }
  expect(tried).toEqual(new Set(Object.keys(savers)));
});

describe.each(GAMES)('in %s', (game) => {
  test.each([
    ['names of files in capitals', (path) => path.toUpperCase()],
    ['a folder with spaces', (path) => (path.includes('/') ? path : `my own data/${path}`)],
    ['no folders', (path) => path.replace(/.*\//, '')],
  ])('%s mean nothing', async (_, move) => {
    const moved = [...cleanFiles(game)].map(([path, bytes]) => [
      path === SCRIPT ? path : move(path),
      bytes,
    ]);
    await expectClean(game, new Map(moved));
  });
});

describe.each(['towers', 'tactics'])('a bot plays %s alike', (id) => {
  async function resultWith(name) {
    const { game, contents, warnings } = await open(namedPack(id, name));
    const [level] = contents.levels;
    // A replay carries its level as JSON.
    const data = game.parseData(JSON.parse(JSON.stringify(level.data)));
    const play = startPlay(game, { ...level, data }, { mode: game.modesOf(data)[0], seed: 1 });
    run(play.match, { bot: seatBot(play, game.bots[0]) });
    const { outcome, log, rules, state } = play.match;
    expect(outcome).toBeDefined();
    return JSON.stringify({ warnings, outcome, log, summary: rules.summary(state) });
  }

  test.each([
    'élan',
    'e\u0301lan',
    'лучник',
    '弓兵',
    'قوس',
    'धनुष',
    '__proto__',
    'constructor',
    'hasOwnProperty',
  ])('when all in it is called %s', async (name) => {
    const result = (await resultWith(name)).replaceAll(name.normalize().toLowerCase(), 'thingy');
    expect(result).toBe(await resultWith('thingy'));
  });
});

test.each([
  ['waves.txt:2', smallPack, 'level 1\n gold 1,000\n lives 5\n wave orc 1 1'],
  ['waves.txt:2', smallPack, 'level 1\n gold 1.000\n lives 5\n wave orc 1 1'],
  ['waves.txt:4', smallPack, 'level 1\n gold 9\n lives 5\n wave orc 1,000 1'],
  ['waves.txt:4', smallPack, 'level 1\n gold 9\n lives 5\n wave orc 1 1,000'],
  ['sounds.txt:2', smallPack, 'sound click\n layer sine 1,000'],
  ['items.txt:2', smallTacticsPack, 'item tea\n heals 1,000'],
  ['skills.txt:3', smallTacticsPack, 'skill keen\n effect pierce\n chance 1'],
  ['battles.txt:3', smallTacticsPack, 'battle 1\n map field\n objective survive 1,000'],
  ['weapons.csv:2', smallTacticsPack, 'name;power;min range;max range\nsword;1,000;1;1'],
  ['weapons.csv:2', smallTacticsPack, 'name,power,min range,max range\nsword,"1,000",1,1'],
  ['weapons.csv:2', smallTacticsPack, 'name,power,min range,max range\nsword,1,000,1,1'],
  ['weapons.csv:2', smallTacticsPack, 'name,min range,max range,power,notes\nsword,1,1,1,500,'],
])('what could mean two things at %s is refused, with its cause', async (place, packWith, text) => {
  const faults = await faultsOf(() => open(packWith({ [place.split(':')[0]]: text })));
  expect(faults.filter((fault) => fault.startsWith(place))).toEqual([
    expect.stringMatching(/" is ambiguous|is one number/),
  ]);
});

test('a spreadsheet’s row of totals does not pass for a weapon in silence', async () => {
  const files = smallTacticsPack();
  const { warnings } = await open({
    ...files,
    'weapons.csv': `${files['weapons.csv']}Total,7,3,4`,
  });
  expect(warnings).toMatchObject([{ line: 4, message: expect.stringContaining('only sums up') }]);
});
