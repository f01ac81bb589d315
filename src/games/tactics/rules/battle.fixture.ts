import { fileURLToPath } from 'node:url';
import { Problems, startPlay } from 'gridwright/core';
import { Pack } from 'gridwright/formats';
import { readPackFolder } from '../../../cli/pack-folder.ts';
import { formatProblem } from '../../../core/problem.ts';
import { tactics } from '../game.ts';
import { readPack } from '../pack/read-pack.ts';
import { Battle } from './battle.ts';

export const LEGEND =
  'palette:grassland|.:grass 1|w:water 0|f:forest 1|#:wall 0|c:cracked-wall 0|F:fort 1|b:brambles 1||';

/** The pack of the rules' own example. `|` ends a line. */
const SMALLEST = {
  'weapons.csv': 'name,attack power,min range,max range|sword,1,1,1|bow,1,2,3',
  'units.txt': 'unit knight|health 10|move 4|weapon sword|unit archer|health 6|move 4|weapon bow',
  'battles.txt': 'battle 1|map field.txt|place player knight 1 1|place enemy archer 6 2',
  'field.txt': `${LEGEND}..w.....|........|........`,
};

/** Reads the smallest pack with some files replaced or, by `null`, removed. */
export async function read(changes = {}) {
  const files = Object.entries({ ...SMALLEST, ...changes })
    .filter(([, text]) => text !== null)
    .map(([path, text]) => [path, new TextEncoder().encode(text.replaceAll('|', '\n'))]);
  const problems = new Problems();
  const contents = await readPack(new Pack(new Map(files)), problems);
  return { ...contents, data: contents.levels[0]?.data, faults: problems.list.map(formatProblem) };
}

export const faultsIn = async (changes) => (await read(changes)).faults;

/** A battle on some rows, with the other lines of its block, such as `place player knight 0 0`. */
export async function levelOf(rows, lines, files = {}) {
  const { levels, faults } = await read({
    'field.txt': LEGEND + rows,
    'battles.txt': `battle 1|map field.txt|${lines}`,
    ...files,
  });
  if (faults.length > 0) throw new Error(faults.join('\n'));
  return levels[0];
}

/** Starts a battle, with short ways to give orders and to look. Orders return their refusal. */
export async function battleOf(rows, lines, files = {}, options = {}) {
  const level = await levelOf(rows, lines, files);
  const play = startPlay(tactics, level, options);
  const { match } = play;
  const events = [];
  match.listen((event) => events.push(event));
  const battle = () => new Battle(level.data, match.state);
  return {
    play,
    match,
    events,
    battle,
    at: (x, y) => battle().unitAt({ x, y }),
    move: (from, to) => match.submit({ type: 'move', from, to }),
    attack: (from, target, weapon) => match.submit({ type: 'attack', from, target, weapon }),
    heal: (from, target) => match.submit({ type: 'heal', from, target }),
    wait: (at) => match.submit({ type: 'wait', at }),
    endTurn: (times = 1) => {
      for (let turn = 0; turn < times; turn++) match.submit({ type: 'end-turn' });
    },
  };
}

export async function shippedPack() {
  const folder = fileURLToPath(new URL('../../../../packs/tactics', import.meta.url));
  const problems = new Problems();
  const pack = new Pack(readPackFolder(folder));
  const contents = await readPack(pack, problems, [pack]);
  if (problems.list.length > 0) throw new Error(problems.list.map(formatProblem).join('\n'));
  return contents;
}
