import type { Battle } from './battle.ts';
import { build, refuseBuild, refuseUpgrade, upgrade } from './building.ts';
import type { Command, Refusal } from './commands.ts';
import type { Event } from './events.ts';
import { refuseSale, sell } from './selling.ts';
import { cast, refuseCast } from './spells.ts';
import { rally, refuseRally } from './squads.ts';
import { refuseTargeting, setTargeting } from './targets.ts';
import { hasNextWave, startWave } from './waves.ts';

export function refuse(battle: Battle, command: Command): Refusal | undefined {
  if (command.type === 'build') return refuseBuild(battle, command);
  if (command.type === 'cast') return refuseCast(battle, command);
  if (command.type === 'call-wave') {
    return battle.level.calling && hasNextWave(battle) ? undefined : 'no-wave';
  }

  const tower = battle.towerAt(...command.at);
  if (!tower) return 'no-tower';
  if (tower.sale > 0) return 'being-sold';
  switch (command.type) {
    case 'upgrade':
      return refuseUpgrade(battle, tower, command.to);
    case 'sell':
      return refuseSale(battle);
    case 'target':
      return refuseTargeting(battle, tower);
    case 'rally':
      return refuseRally(battle, tower, command.to);
  }
}

export function apply(battle: Battle, command: Command, events?: Event[]): void {
  if (command.type === 'build') build(battle, command, events);
  else if (command.type === 'cast') cast(battle, command, events);
  else if (command.type === 'call-wave') startWave(battle, events);
  else {
    const tower = battle.towerAt(...command.at);
    if (!tower) throw new RangeError(`No tower stands at (${command.at.join(', ')}).`);
    if (command.type === 'upgrade') upgrade(battle, tower, command.to, events);
    else if (command.type === 'sell') sell(battle, tower, events);
    else if (command.type === 'target') setTargeting(tower, command);
    else rally(tower, command.to, events);
  }
}
