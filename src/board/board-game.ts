import * as z from 'zod/mini';
import { type Bot, checked, type Game, type Outcome, type Rules } from '../core/index.ts';
import { seedRandom } from '../math/index.ts';
import {
  type BoardGame,
  type BoardGameParts,
  type BoardRules,
  type BoardSetup,
  type MoveCommand,
  type Moved,
  type Position,
  STRENGTHS,
  type Strength,
} from './contract.ts';
import { moveNamed } from './notation.ts';

const MODES = ['standard'];

const setupSchema = z.strictObject({ position: z.optional(z.string().check(z.maxLength(10_000))) });
const commandSchema = z.strictObject({
  type: z.literal('move'),
  // Where moves are numbers, a script need not quote them.
  move: z.pipe(
    z.transform((move) => (typeof move === 'number' ? String(move) : move)),
    z.string(),
  ),
});

/** Makes a whole `Game` of a board game's rules and mind: commands, results and the four bots. */
export function boardGame<Data, State, Open extends Position, Kind extends string>(
  parts: BoardGameParts<Data, State, Open, Kind>,
): BoardGame<Data, State, Kind> {
  const game = {
    ...parts,
    modes: MODES,
    modesOf: () => MODES,
    setupFor: () => ({}),
    parseSetup: (input: unknown) => checked(setupSchema, input),
    rules: (data: Data) => rulesOf(parts.board, data),
    bots: STRENGTHS.map((strength) => botOf(parts, strength)),
  };
  // The mind is only ever shown positions that these same rules have opened.
  return game as BoardGame<Data, State, Kind> & typeof game;
}

/** Whether a game was made by `boardGame`. */
export function isBoardGame(game: Game): game is Game & BoardGame {
  return 'board' in game && 'mind' in game;
}

function rulesOf<Data, State>(
  board: BoardRules<Data, State>,
  data: Data,
): Rules<BoardSetup, State, MoveCommand, Moved> {
  return {
    start: ({ position }) => board.start(data, position),
    parse: (input) => checked(commandSchema, input),
    refuse: (state, _player, { move }) =>
      moveNamed(board.open(state), move) === undefined ? 'illegal' : undefined,
    apply(state, player, command, events) {
      const position = board.open(state);
      const move = moveNamed(position, command.move) as number;
      const before = board.scores(state)[player];
      board.apply(state, move);
      const scored = board.scores(state)[player] - before;
      events?.push({ type: 'moved', player, move: position.nameOf(move), scored });
    },
    toMove: (state) => board.open(state).toMove,
    outcome: (state) => outcomeOf(board.open(state)),
    summary: (state) => ({ scores: board.scores(state), toMove: board.open(state).toMove }),
  };
}

function outcomeOf(position: Position): Outcome | undefined {
  if (!position.isOver()) return undefined;
  const { toMove, lead = 0 } = position;
  const result = position.evaluate() + lead;
  if (result === 0) return { kind: 'draw' };
  return { kind: 'win', winner: result > 0 ? toMove : 1 - toMove };
}

function botOf<Data, State, Open extends Position>(
  { board, mind }: BoardGameParts<Data, State, Open>,
  strength: Strength,
): Bot<Data, State, MoveCommand> {
  return {
    name: strength,
    join: ({ seed, nodes }) => ({
      choose(state) {
        const position = board.open(state);
        // Its luck comes from the position, so it plays on the same way after a reload.
        const key = new Int32Array(2);
        position.key(key);
        const move = mind.strengths[strength](position, seedRandom(seed, ...key), nodes);
        return { type: 'move', move: position.nameOf(move) };
      },
    }),
  };
}
