import type { Rules } from 'gridwright/core';
import { workTowers } from './aim.ts';
import { Battle } from './battle.ts';
import { build, refuseBuild, refuseUpgrade, sell, upgrade } from './building.ts';
import { type Command, parseCommand, type Refusal } from './commands.ts';
import { digest } from './digest.ts';
import { outcomeOf, starsOf } from './ending.ts';
import { removeGone } from './enemies.ts';
import type { Event } from './events.ts';
import { type Level, TICKS_PER_SECOND } from './level.ts';
import { flyShots } from './shots.ts';
import { type Setup, type State, startState } from './state.ts';
import { walk } from './walk.ts';
import { countDown, hasNextWave, spawn, startWave } from './waves.ts';

/** The rules of one level. */
export function towersRules(level: Level): Rules<Setup, State, Command, Event> {
  const battle = (state: State) => Battle.of(level, state);
  return {
    start: (setup, seed) => startState(level, setup, seed),
    parse: (input) => parseCommand(level, input),
    refuse: (state, _player, command) => refuse(battle(state), command),
    apply: (state, _player, command, events) => apply(battle(state), command, events),
    clock: { hz: TICKS_PER_SECOND, tick: (state, events) => tick(battle(state), events) },
    outcome: (state) => outcomeOf(level, state),
    summary: (state) => summary(battle(state)),
    digest,
  };
}

function refuse(battle: Battle, command: Command): Refusal | undefined {
  switch (command.type) {
    case 'build':
      return refuseBuild(battle, command);
    case 'upgrade':
      return refuseUpgrade(battle, command);
    case 'sell':
      return battle.towerAt(...command.at) ? undefined : 'no-tower';
    case 'call-wave':
      return hasNextWave(battle) ? undefined : 'no-wave';
  }
}

function apply(battle: Battle, command: Command, events?: Event[]): void {
  if (command.type === 'build') build(battle, command, events);
  else if (command.type === 'upgrade') upgrade(battle, command, events);
  else if (command.type === 'sell') sell(battle, command.at, events);
  else startWave(battle, events);
}

function tick(battle: Battle, events?: Event[]): void {
  const { state } = battle;
  state.tick++;
  countDown(battle, events);
  spawn(battle);
  walk(battle, events);
  battle.crowd.sort();
  workTowers(battle, events);
  flyShots(battle, events);
  removeGone(state.enemies);
}

function summary({ level, state, field }: Battle) {
  return {
    gold: state.gold,
    lives: state.lives,
    stars: starsOf(level, state),
    wave: state.wave,
    kills: state.kills,
    enemies: state.enemies.count,
    way: level.map.lairs.map(([x, y]) => field.distance(x, y)),
  };
}
