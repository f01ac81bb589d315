import type { Battle } from './battle.ts';
import type { Command, Refusal } from './commands.ts';
import { NOBODY } from './crowd.ts';
import type { Event } from './events.ts';
import { indexOf } from './figures.ts';
import { refuseSite } from './placement.ts';
import { muster } from './squads.ts';
import type { Tower } from './state.ts';

type Build = Extract<Command, { type: 'build' }>;

export function refuseBuild(battle: Battle, { at, tower }: Build): Refusal | undefined {
  const kind = indexOf(battle.figures.towerIndex, tower);
  return refuseSite(battle, ...at) ?? refusePrice(battle, kind);
}

export function build(battle: Battle, { at: [x, y], tower: name }: Build, events?: Event[]): void {
  const { level, state } = battle;
  const kind = indexOf(battle.figures.towerIndex, name);
  const { cost, target, keep } = level.towers[kind];
  const tower: Tower = {
    id: ++state.built,
    x,
    y,
    kind,
    paid: cost,
    aimX: 0,
    aimY: -1,
    reload: 0,
    pick: target,
    keeps: keep,
    kept: NOBODY,
    sale: 0,
    dazed: 0,
    dealt: 0,
    kills: 0,
    squad: undefined,
  };
  state.gold -= cost;
  battle.addTower(tower);
  muster(battle, tower);
  events?.push({ type: 'built', tower: kind, x: x + 0.5, y: y + 0.5 });
}

export function refuseUpgrade(battle: Battle, tower: Tower, to?: string): Refusal | undefined {
  const kind = nextStage(battle, tower, to);
  return kind === undefined ? 'no-upgrade' : refusePrice(battle, kind);
}

export function upgrade(battle: Battle, tower: Tower, to?: string, events?: Event[]): void {
  const { level, state } = battle;
  const before = level.towers[tower.kind];
  battle.changeTower(tower, nextStage(battle, tower, to) ?? tower.kind);
  const { cost, target, keep } = level.towers[tower.kind];
  state.gold -= cost;
  tower.paid += cost;
  // The new stage's way of aiming holds unless the player has chosen another.
  if (tower.pick === before.target) tower.pick = target;
  if (tower.keeps === before.keep) tower.keeps = keep;
  if (!tower.keeps) tower.kept = NOBODY;
  muster(battle, tower);
  events?.push({ type: 'upgraded', tower: tower.kind, x: tower.x + 0.5, y: tower.y + 0.5 });
}

/** The kind that a tower would become: the one named, or else its only upgrade. */
function nextStage(battle: Battle, tower: Tower, to?: string): number | undefined {
  const { upgrades } = battle.level.towers[tower.kind];
  const name = to ?? (upgrades.length === 1 ? upgrades[0] : undefined);
  return name !== undefined && upgrades.includes(name)
    ? indexOf(battle.figures.towerIndex, name)
    : undefined;
}

function refusePrice({ level, state }: Battle, kind: number): Refusal | undefined {
  return level.towers[kind].cost > state.gold ? 'too-dear' : undefined;
}
