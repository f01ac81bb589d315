import { type Dice, diceOf, type Rules } from 'gridwright/core';
import { seedRandom } from 'gridwright/math';
import { aim } from './aim.ts';
import { attack } from './attack.ts';
import { Battle, cellOf } from './battle.ts';
import { type Command, parseCommand, type Refusal } from './commands.ts';
import { digest } from './digest.ts';
import { isSeizing, outcomeOf } from './ending.ts';
import { type Event, who } from './events.ts';
import { heal, refuseUse, use } from './heal.ts';
import { type Level, SIDES } from './level.ts';
import { arrive, roomFor } from './muster.ts';
import type { Setup } from './setup.ts';
import { startState } from './start.ts';
import type { State, Unit } from './state.ts';
import { endTurn } from './turns.ts';
import { canMoveTo, walk } from './walk.ts';

/** A command to one unit. */
type Order = Exclude<Command, { type: 'end-turn' | 'give-up' | 'arrive' }>;

/** The rules of one battle. */
export function tacticsRules(level: Level): Rules<Setup, State, Command, Event> {
  return {
    start: (setup, seed) => startState(level, setup, seed),
    parse: (input) => parseCommand(level, input),
    refuse: (state, _player, command) => refuse(new Battle(level, state), command),
    apply: (state, _player, command, events) =>
      apply(new Battle(level, state), command, diceOf(state.random), events),
    toMove: (state) => state.side,
    round: (state) => state.round,
    reseed(state, seed) {
      state.random = seedRandom(seed, state.round, state.side);
    },
    outcome: (state) => outcomeOf(level, state),
    summary,
    digest,
  };
}

export function refuse(battle: Battle, command: Command): Refusal | undefined {
  if (command.type === 'end-turn' || command.type === 'give-up') return undefined;
  if (command.type === 'arrive') {
    if (!battle.state.flags) return 'no-story';
    return roomFor(battle, command) ? undefined : 'no-room';
  }

  const unit = unitFor(battle, command);
  if (!unit) return 'no-unit';
  if (unit.side !== battle.state.side) return 'not-yours';
  if (unit.hasActed) return 'spent';
  switch (command.type) {
    case 'move':
      if (unit.hasMoved) return 'spent';
      return canMoveTo(battle, unit, cellOf(command.to)) ? undefined : 'unreachable';
    case 'use':
      return refuseUse(battle, unit, command.item);
    case 'wait':
      return undefined;
    default: {
      const aimed = aim(battle, unit, command);
      return typeof aimed === 'string' ? aimed : undefined;
    }
  }
}

export function apply(battle: Battle, command: Command, dice: Dice, events?: Event[]): void {
  const { state } = battle;
  if (command.type === 'end-turn') endTurn(battle, events);
  else if (command.type === 'arrive') arrive(battle, command, events);
  else if (command.type === 'give-up') {
    state.yielded = state.side;
    events?.push({ type: 'gave-up', side: state.side });
  } else {
    const unit = unitFor(battle, command);
    if (unit) obey(battle, unit, command, dice, events);
  }
}

function obey(battle: Battle, unit: Unit, order: Order, dice: Dice, events?: Event[]): void {
  if (order.type === 'move') walk(battle, unit, cellOf(order.to), events);
  else if (order.type === 'use') use(battle, unit, order.item, events);
  else if (order.type === 'wait') {
    unit.hasActed = true;
    events?.push({ type: isSeizing(battle.level, unit) ? 'seized' : 'waited', unit: who(unit) });
  } else {
    const aimed = aim(battle, unit, order);
    if (typeof aimed === 'string') return;
    if (order.type === 'heal') heal(battle, aimed, events);
    else attack(battle, aimed, dice, events);
  }
}

function unitFor(battle: Battle, order: Order): Unit | undefined {
  return battle.unitAt(cellOf('at' in order ? order.at : order.from));
}

function summary({ round, side, units }: State) {
  return {
    round,
    side: SIDES[side],
    units: units.map(({ type, side, x, y, health }) => ({
      type,
      side: SIDES[side],
      at: [x, y],
      health,
    })),
  };
}
