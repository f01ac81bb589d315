import * as z from 'zod/mini';
import { checked, type Rules } from '../core/index.ts';
import { hashOf } from '../core/internal.ts';
import { seedRandom } from '../math/index.ts';
import { APPRAISER } from './appraiser.ts';
import { checkNumbers } from './check-numbers.ts';
import {
  type ArcadeEvent,
  type ArcadeGame,
  type ArcadeRules,
  type ArcadeState,
  HZ,
  type Setup,
  type Situation,
  situationOf,
} from './contract.ts';
import {
  atRest,
  type Command,
  type Controls,
  checkControls,
  commandFor,
  type Input,
  isMomentary,
  kindOf,
  parseCommand,
} from './controls.ts';
import { levelsOf } from './levels.ts';

/**
 * Makes a whole game of an action game's rules: it can be saved, rewound, replayed, and run by its
 * bot with no screen. A control enters the log only when it changes.
 */
export function arcadeGame<World, const Of extends Controls, Level = null>(
  own: ArcadeRules<World, Of, Level>,
): ArcadeGame<World, Of, Level> {
  const { id, version = 1, modes = ['normal'], controls } = own;
  checkControls(controls);
  const botOf = (
    name: string,
    wish: (world: World, situation: Situation<Level>) => Partial<Input>,
  ) => ({
    name,
    join: ({ data }: { data: Level }) => ({
      choose: (state: ArcadeState<World>) =>
        commandFor(controls, state.input, wish(state.world, situationOf(data, state))),
    }),
  });
  return {
    ...{ id, version, modes, controls, score: own.score },
    ...levelsOf(own),
    bots: [botOf('plain', own.bot), botOf('idle', () => ({}))],
    appraiser: APPRAISER,
    modesOf: () => modes,
    setupFor: (mode) => ({ mode }),
    parseSetup: (input) => checked(z.object({ mode: z.enum(modes) }), input),
    rules: (level) => rulesOf(own, level),
  };
}

function rulesOf<World, Of extends Controls, Level>(
  own: ArcadeRules<World, Of, Level>,
  level: Level,
): Rules<Setup, ArcadeState<World>, Command, ArcadeEvent> {
  const { controls } = own;
  const momentary = Object.keys(controls).filter((name) => isMomentary(controls[name]));
  const onlyControls: ProxyHandler<Input> = {
    get(input, name) {
      if (typeof name === 'string' && !(name in input) && name !== 'toJSON') kindOf(controls, name);
      return Reflect.get(input, name);
    },
  };

  function tick(state: ArcadeState<World>, events?: ArcadeEvent[]): void {
    own.tick(state.world, {
      level,
      mode: state.mode,
      ticks: state.ticks,
      time: state.ticks / HZ,
      // `parse` has held each value to its control's kind.
      input: new Proxy(state.input, onlyControls) as Input<Of>,
      random: state.random,
      seconds: 1 / HZ,
      pressed(name) {
        if (controls[name] === 'button') return state.pressed.includes(name);
        throw new TypeError(`"${name}" is not a button. Add ${name}: 'button' to "controls".`);
      },
      emit: (type, at, value) => events?.push({ type, at: at && { x: at.x, y: at.y }, value }),
    });
    state.pressed = [];
    for (const name of momentary) Object.assign(state.input, { [name]: null });
    if (state.ticks++ % HZ === 0) checkNumbers(state);
  }

  return {
    start({ mode }, seed) {
      const random = seedRandom(seed);
      // A copy, as the world may be built of the level's own objects.
      const world = own.start({ level: structuredClone(level), mode, random });
      return { world, mode, random, input: atRest(controls), pressed: [], ticks: 0 };
    },
    parse: (input) => parseCommand(controls, input),
    refuse: () => undefined,
    apply({ input, pressed }, _player, command) {
      for (const name in command) if (command[name] === true && !input[name]) pressed.push(name);
      Object.assign(input, command);
    },
    clock: { hz: HZ, tick },
    digest:
      own.digest &&
      ((state, hasher) => hasher.text(hashOf({ ...state, world: own.digest?.(state.world) }))),
    outcome(state) {
      const outcome = own.outcome(state.world, situationOf(level, state));
      if (outcome === 'won') return { kind: 'win', winner: 0 };
      if (outcome === 'lost') return { kind: 'loss' };
      if (!outcome) return undefined;
      throw new TypeError(
        `"outcome" gave ${JSON.stringify(outcome)}. Give 'won', 'lost' or nothing.`,
      );
    },
    summary(state) {
      const situation = situationOf(level, state);
      return { score: own.score(state.world, situation), ...own.summary?.(state.world, situation) };
    },
  };
}
