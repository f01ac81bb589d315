import * as z from 'zod/mini';
import {
  type Appraiser,
  checked,
  type Game,
  type Json,
  type Level,
  type Rules,
} from '../core/index.ts';
import { type Point, type Random, seedRandom } from '../math/index.ts';
import { appraiserOf } from './appraiser.ts';
import { checkNumbers } from './check-numbers.ts';
import {
  atRest,
  type Command,
  type Controls,
  commandFor,
  type Input,
  parseCommand,
} from './controls.ts';

export const HZ = 60;

/** Something that has happened. A view answers with effects, and plays the pack's sound of that name. */
export interface ArcadeEvent {
  readonly type: string;
  readonly at?: Point;
  readonly value?: number;
}

/** What the rules are given at each sixtieth of a second. */
export interface Tick<Of extends Controls = Controls> {
  /** How the controls are held. */
  readonly input: Readonly<Input<Of>>;
  readonly random: Random;
  /** The length of a tick. */
  readonly seconds: number;
  /** The seconds played before this tick. */
  readonly time: number;
  /** Whether a button has gone down since the tick before, however briefly. */
  pressed(button: keyof Of & string): boolean;
  emit(type: string, at?: Point, value?: number): void;
}

/** An action game, without its picture. `World` is plain data, which `tick` changes in place. */
export interface ArcadeRules<World, Of extends Controls> {
  readonly id: string;
  /** Raise it when the rules or the world's layout change. The default is 1. */
  readonly version?: number;
  /** Their names, in the order of play. The default is one level, `1`. */
  readonly levels?: readonly string[];
  /** The default is one mode, `normal`. */
  readonly modes?: readonly string[];
  readonly controls: Of;
  start(opening: { level: string; mode: string; random: Random }): World;
  tick(world: World, tick: Tick<Of>): void;
  outcome(world: World): 'won' | 'lost' | undefined;
  /** The higher the better. */
  score(world: World): number;
  /** More figures for a result. */
  summary?(world: World): Readonly<Record<string, Json>>;
  /** How a computer player would hold the controls now. It must leave the world as it is. */
  bot(world: World): Partial<Input<Of>>;
}

export interface ArcadeState<World> {
  readonly world: World;
  readonly random: Random;
  readonly input: Input;
  pressed: string[];
  ticks: number;
}

interface Setup {
  readonly mode: string;
}

/** A level's data is only its name, as its layout is in the rules. */
export interface ArcadeGame<World = unknown, Of extends Controls = Controls>
  extends Game<string, Setup, ArcadeState<World>, Command, ArcadeEvent> {
  readonly levels: readonly Level<string>[];
  readonly controls: Of;
  readonly appraiser: Appraiser;
  score(world: World): number;
}

/**
 * Makes a whole game of an action game's rules: it can be saved, rewound, replayed, and run by its
 * bot with no screen. A control enters the log only when it changes.
 */
export function arcadeGame<World, const Of extends Controls>(
  own: ArcadeRules<World, Of>,
): ArcadeGame<World, Of> {
  const { id, version = 1, levels = ['1'], modes = ['normal'], controls, score } = own;
  const botOf = (name: string, wish: (world: World) => Partial<Input>) => ({
    name,
    join: () => ({
      choose: ({ world, input }: ArcadeState<World>) => commandFor(controls, input, wish(world)),
    }),
  });
  return {
    ...{ id, version, modes, controls, score },
    levels: levels.map((level) => ({ id: level, data: level })),
    bots: [botOf('plain', own.bot), botOf('idle', () => ({}))],
    appraiser: appraiserOf(({ world }: ArcadeState<World>) => score(world)),
    modesOf: () => modes,
    setupFor: (mode) => ({ mode }),
    parseData: (input) => checked(z.enum(levels), input),
    parseSetup: (input) => checked(z.object({ mode: z.enum(modes) }), input),
    rules: (level) => rulesOf(own, level),
  };
}

function rulesOf<World, Of extends Controls>(
  own: ArcadeRules<World, Of>,
  level: string,
): Rules<Setup, ArcadeState<World>, Command, ArcadeEvent> {
  const { controls } = own;
  function tick(state: ArcadeState<World>, events?: ArcadeEvent[]): void {
    own.tick(state.world, {
      // `parse` has held each value to its control's kind.
      input: state.input as Input<Of>,
      random: state.random,
      seconds: 1 / HZ,
      time: state.ticks / HZ,
      pressed(name) {
        if (controls[name] === 'button') return state.pressed.includes(name);
        throw new TypeError(`"${name}" is not a button. Add ${name}: 'button' to "controls".`);
      },
      emit: (type, at, value) => events?.push({ type, at: at && { x: at.x, y: at.y }, value }),
    });
    state.pressed = [];
    if (state.ticks++ % HZ === 0) checkNumbers(state.world, 'world');
  }

  return {
    start({ mode }, seed) {
      const random = seedRandom(seed);
      const world = own.start({ level, mode, random });
      return { world, random, input: atRest(controls), pressed: [], ticks: 0 };
    },
    parse: (input) => parseCommand(controls, input),
    refuse: () => undefined,
    apply({ input, pressed }, _player, command) {
      for (const name in command) if (command[name] === true && !input[name]) pressed.push(name);
      Object.assign(input, command);
    },
    clock: { hz: HZ, tick },
    outcome({ world }) {
      const outcome = own.outcome(world);
      return outcome && (outcome === 'won' ? { kind: 'win', winner: 0 } : { kind: 'loss' });
    },
    summary: ({ world }) => ({ score: own.score(world), ...own.summary?.(world) }),
  };
}
