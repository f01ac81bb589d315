import type { Game, PackContents, Rules } from 'gridwright/core';
import { type Cell, fieldOfView, hasLineOfSight } from 'gridwright/grid';
import { solve } from './bot.ts';
import { LEVELS } from './levels.ts';
import {
  cellsOf,
  isAt,
  isSolved,
  type Rows,
  type Standing,
  stepped,
  WAYS,
  type Way,
} from './pushing.ts';

export const LANTERN = 2.5;

export interface State extends Standing {
  /** The cells that the lantern has shown, as `x y`. */
  readonly known: string[];
  steps: number;
}

export interface Command {
  readonly go: Way;
}

/** Walls and crates both cast shadows. */
function lightOf(rows: Rows, { crates }: Standing) {
  return {
    isOpen: (x: number, y: number) => (rows[y]?.[x] ?? '#') !== '#' && !crates.some(isAt({ x, y })),
  };
}

/** What is seen now: all in the lantern's light, and the plates, which glow, from any distance. */
export function inSight(rows: Rows, standing: Standing): Cell[] {
  const [light, { hero }] = [lightOf(rows, standing), standing];
  const plates = cellsOf(rows, 'o').filter((plate) => hasLineOfSight(light, hero, plate));
  return [...fieldOfView(light, hero, LANTERN), ...plates];
}

function rulesOf(rows: Rows): Rules<object, State, Command, 'stepped' | 'pushed'> {
  function look(state: State): State {
    for (const { x, y } of inSight(rows, state)) {
      if (!state.known.includes(`${x} ${y}`)) state.known.push(`${x} ${y}`);
    }
    return state;
  }
  return {
    start: () =>
      look({ hero: cellsOf(rows, '@')[0], crates: cellsOf(rows, '$'), known: [], steps: 0 }),
    parse(input) {
      const { go } = Object(input);
      if (Object.hasOwn(WAYS, go)) return { go };
      throw new Error(`"go" should be one of ${Object.keys(WAYS).join(', ')}`);
    },
    refuse: (state, _player, { go }) => (stepped(rows, state, go) ? undefined : 'blocked'),
    apply(state, _player, { go }, events) {
      const next = stepped(rows, state, go);
      events?.push(next?.crates === state.crates ? 'stepped' : 'pushed');
      look(Object.assign(state, next, { steps: state.steps + 1 }));
    },
    toMove: () => 0,
    outcome: (state) => (isSolved(rows, state) ? { kind: 'win', winner: 0 } : undefined),
    summary: ({ steps }) => ({ steps }),
  };
}

export const game: Game<Rows, object, State, Command, 'stepped' | 'pushed'> & PackContents<Rows> = {
  id: 'crates',
  version: 1,
  levels: Object.entries(LEVELS).map(([id, data]) => ({ id, data })),
  modes: ['normal'],
  bots: [
    {
      name: 'solver',
      join: ({ data }) => ({ choose: (state) => solve(data, state)?.map((go) => ({ go }))[0] }),
    },
  ],
  modesOf: () => ['normal'],
  setupFor: () => ({}),
  parseSetup: () => ({}),
  // A replay carries its level, so it still plays after you have changed yours.
  parseData(input) {
    const isRows = Array.isArray(input) && input.every((row) => typeof row === 'string');
    if (isRows && cellsOf(input, '@').length === 1) return input;
    throw new Error('a level is rows of text with one @');
  },
  rules: rulesOf,
};
