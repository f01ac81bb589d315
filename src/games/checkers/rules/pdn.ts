import { type BoardPlay, moveNames } from 'gridwright/board';
import { InputError, startPlay } from 'gridwright/core';
import { alternatives, quote } from 'gridwright/formats';
import { checkers } from '../game.ts';
import { readFen, START, writeFen } from './fen.ts';
import { type PdnGame, splitPdn, type Token } from './pdn-tokens.ts';
import type { State } from './state.ts';

/** The `GameType` of English draughts. */
const ENGLISH = '21';
const LINE_LENGTH = 80;

export interface PdnRecord {
  readonly play: BoardPlay<object, State>;
  /** Black's and White's, where the text gives them. */
  readonly names: readonly (string | undefined)[];
  /** How many more games the text holds. */
  readonly others: number;
}

/**
 * Reads the first game of a text in Portable Draughts Notation, and plays its main line.
 *
 * @throws {InputError} naming the line and the part that is wrong.
 */
export function readPdn(text: string, file: string, seed = 1): PdnRecord {
  const { game, others } = splitPdn(text, file);
  const tag = (name: string) => game.tags.get(name);
  const type = tag('gametype');
  if (type && type.text.split(',')[0].trim() !== ENGLISH) {
    const message = `GameType ${quote(type.text)} is another kind of draughts; English is ${ENGLISH}`;
    throw InputError.at({ file, line: type.line }, message);
  }

  const play = startPlay(checkers, checkers.levels[0], { seed, setup: setupOf(game, file) });
  for (const token of game.moves) {
    const legal = moveNames(checkers.board.open(play.match.state));
    play.match.submit({ type: 'move', move: resolve(token, legal, play.match.toMove, file) });
  }
  const names = ['black', 'white'].map((side) => tag(side)?.text.replace(/^\?*$/, '') || undefined);
  return { play, names, others };
}

function setupOf({ tags }: PdnGame, file: string) {
  const fen = tags.get('fen');
  if (!fen) return undefined;
  try {
    const position = writeFen(readFen(fen.text));
    return position === START ? undefined : { position };
  } catch (error) {
    throw InputError.at({ file, line: fen.line }, `the FEN is wrong: ${(error as Error).message}`);
  }
}

/** Writers leave out the squares that a capture passes, and some write `-` for `x`. */
function resolve({ text, line }: Token, legal: string[], player: number, file: string): string {
  const route = text.split(/\D+/).map(Number);
  const exact = legal.filter((name) => name.replaceAll('-', 'x') === route.join('x'));
  const fitting = exact.length > 0 ? exact : legal.filter((name) => passes(name, route));
  if (fitting.length === 1) return fitting[0];

  const who = player === 0 ? 'Black' : 'White';
  let fault = `is not a legal move; ${who} can play ${alternatives(legal)}`;
  if (legal.length === 0) fault = 'comes after the end of the game';
  if (fitting.length > 1) fault = `could be ${alternatives(fitting)}; write every square`;
  throw InputError.at({ file, line }, `${quote(text)} ${fault}`);
}

/** Whether a move begins and ends as a route does, and passes its other squares in order. */
function passes(name: string, route: readonly number[]): boolean {
  const squares = name.split(/\D/).map(Number);
  if (squares[0] !== route[0] || squares.at(-1) !== route.at(-1)) return false;
  let next = 1;
  for (const square of squares.slice(1, -1)) {
    if (next < route.length - 1 && square === route[next]) next++;
  }
  return next === route.length - 1;
}

/** A play, up to its playhead, in Portable Draughts Notation. `names` are Black's and White's. */
export function writePdn(
  { match }: BoardPlay<object, State>,
  names: readonly string[] = [],
): string {
  const { outcome, setup } = match;
  // In English draughts the first figure is Black's, who moves first.
  const wins = outcome?.kind === 'win' ? ['1-0', '0-1'][outcome.winner] : '1/2-1/2';
  const result = outcome ? wins : '*';
  const tags = Object.entries({
    Event: 'Gridwright',
    Black: names[0] ?? '?',
    White: names[1] ?? '?',
    Result: result,
    GameType: ENGLISH,
    ...(setup.position && { SetUp: '1', FEN: writeFen(readFen(setup.position)) }),
  }).map(([name, value]) => `[${name} "${value.replace(/\s/g, ' ').replace(/["\\]/g, '\\$&')}"]`);

  const { log } = match.history();
  const late = log[0]?.player ?? 0;
  const words = log.map(({ player, command }, at) => {
    const number = ((at + late) >> 1) + 1;
    const move = command.move.replace(/\s/g, '').toLowerCase();
    if (player === 0) return `${number}. ${move}`;
    return at === 0 ? `1... ${move}` : move;
  });
  return `${tags.join('\n')}\n\n${wrap([...words, result])}\n`;
}

function wrap(words: readonly string[]): string {
  const lines: string[] = [];
  for (const word of words) {
    const last = lines.length - 1;
    if (last >= 0 && lines[last].length + word.length < LINE_LENGTH) lines[last] += ` ${word}`;
    else lines.push(word);
  }
  return lines.join('\n');
}
