import type { Rules } from 'gridwright/core';
import { workTowers } from './aim.ts';
import { Battle } from './battle.ts';
import { type Command, parseCommand } from './commands.ts';
import { digest } from './digest.ts';
import { outcomeOf, starsOf } from './ending.ts';
import { removeGone } from './enemies.ts';
import type { Event } from './events.ts';
import { festerAll } from './hit.ts';
import { jostle } from './jostle.ts';
import { type Level, TICKS_PER_SECOND } from './level.ts';
import { apply, refuse } from './orders.ts';
import { split, usePowers } from './powers.ts';
import { finishSales } from './selling.ts';
import { flyShots } from './shots.ts';
import { workSoldiers } from './soldiers.ts';
import { workSpells } from './spells.ts';
import { type Setup, type State, startState } from './state.ts';
import { walk } from './walk.ts';
import { countDown, spawn, startRoundIfClear } from './waves.ts';

/** The rules of one level. */
export function towersRules(level: Level): Rules<Setup, State, Command, Event> {
  const battle = (state: State) => Battle.of(level, state);
  return {
    start(setup, seed) {
      const state = startState(level, setup, seed);
      if (level.rounds) startRoundIfClear(battle(state));
      return state;
    },
    parse: (input) => parseCommand(level, input),
    refuse: (state, _player, command) => refuse(battle(state), command),
    apply: (state, _player, command, events) => apply(battle(state), command, events),
    clock: { hz: TICKS_PER_SECOND, tick: (state, events) => tick(battle(state), events) },
    outcome: (state) => outcomeOf(level, state),
    summary: (state) => summary(battle(state)),
    digest: (state, hasher) => digest(level, state, hasher),
  };
}

function tick(battle: Battle, events?: Event[]): void {
  const { level, state, crowd } = battle;
  const { has } = battle.figures;
  state.tick++;
  if (level.sale > 0) finishSales(battle, events);
  countDown(battle, events);
  if (state.sorties.length > 0) spawn(battle);
  walk(battle, events);
  if (level.crowding) {
    crowd.sort();
    jostle(battle);
  }
  crowd.sort();
  if (has.soldiers) workSoldiers(battle, events);
  workTowers(battle, events);
  flyShots(battle, events);
  workSpells(battle, events);
  if (battle.mayBePoisoned) festerAll(battle, events);
  if (has.powers) usePowers(battle, events);
  split(battle, events);
  if (battle.hasLosses) removeGone(state.enemies, battle.courses);
  battle.hasLosses = false;
  startRoundIfClear(battle, events);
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
