import { seedRandom } from 'gridwright/math';
import { Battle } from './battle.ts';
import { isOfParty, type Level, PLAYER } from './level.ts';
import { arrive, isCalledUp } from './muster.ts';
import type { Setup } from './setup.ts';
import type { State } from './state.ts';

export function startState(level: Level, { party, flags }: Setup, seed: number): State {
  const battle = new Battle(level, {
    round: 1,
    side: PLAYER,
    units: [],
    fallen: [],
    walls: [],
    lastBlood: 0,
    flags,
    random: seedRandom(seed),
  });
  for (const member of party ?? []) {
    // Asking for each kind finds a party that the level cannot play, before the battle begins.
    for (const { name } of member.weapons) battle.book.weapons.get(name);
    for (const name of member.items) battle.book.items.get(name);
    arrive(battle, { ...member, side: 'player', stance: 'charge', isLeader: false }, [], member);
  }
  for (const placement of level.placements) {
    const isReplaced = party !== undefined && isOfParty(placement);
    if (placement.round === 1 && !isReplaced && isCalledUp(placement, flags)) {
      arrive(battle, placement);
    }
  }
  return battle.state;
}
