import type { Battle } from './battle.ts';
import type { Command, Refusal } from './commands.ts';
import type { Event } from './events.ts';
import { indexOf } from './figures.ts';
import type { Tile } from './level.ts';
import { refuseSite } from './placement.ts';
import type { Tower } from './state.ts';

type Build = Extract<Command, { type: 'build' }>;
type Upgrade = Extract<Command, { type: 'upgrade' }>;

export function refuseBuild(battle: Battle, { at, tower }: Build): Refusal | undefined {
  const kind = indexOf(battle.figures.towerIndex, tower);
  return refuseSite(battle, ...at) ?? refusePrice(battle, kind);
}

export function build(battle: Battle, { at: [x, y], tower }: Build, events?: Event[]): void {
  const kind = indexOf(battle.figures.towerIndex, tower);
  const { cost } = battle.level.towers[kind];
  battle.state.gold -= cost;
  battle.addTower({ x, y, kind, paid: cost, aimX: 0, aimY: -1, reload: 0 });
  events?.push({ type: 'built', tower: kind, x: x + 0.5, y: y + 0.5 });
}

export function refuseUpgrade(battle: Battle, { at, to }: Upgrade): Refusal | undefined {
  const tower = battle.towerAt(...at);
  if (!tower) return 'no-tower';
  const kind = nextStage(battle, tower, to);
  return kind === undefined ? 'no-upgrade' : refusePrice(battle, kind);
}

export function upgrade(battle: Battle, { at, to }: Upgrade, events?: Event[]): void {
  const tower = standingAt(battle, at);
  tower.kind = nextStage(battle, tower, to) ?? tower.kind;
  const { cost } = battle.level.towers[tower.kind];
  battle.state.gold -= cost;
  tower.paid += cost;
  events?.push({ type: 'upgraded', tower: tower.kind, x: tower.x + 0.5, y: tower.y + 0.5 });
}

export function sell(battle: Battle, at: Tile, events?: Event[]): void {
  const tower = standingAt(battle, at);
  const refund = refundFor(tower);
  battle.state.gold += refund;
  battle.removeTower(tower);
  events?.push({ type: 'sold', refund, x: tower.x + 0.5, y: tower.y + 0.5 });
}

export function refundFor({ paid }: Tower): number {
  return Math.floor((paid * 7) / 10);
}

/** The kind that a tower would become: the one named, or else its only upgrade. */
export function nextStage(battle: Battle, tower: Tower, to?: string): number | undefined {
  const { upgrades } = battle.level.towers[tower.kind];
  const name = to ?? (upgrades.length === 1 ? upgrades[0] : undefined);
  return name !== undefined && upgrades.includes(name)
    ? indexOf(battle.figures.towerIndex, name)
    : undefined;
}

function refusePrice({ level, state }: Battle, kind: number): Refusal | undefined {
  return level.towers[kind].cost > state.gold ? 'too-dear' : undefined;
}

function standingAt(battle: Battle, at: Tile): Tower {
  const tower = battle.towerAt(...at);
  if (!tower) throw new RangeError(`No tower stands at (${at.join(', ')}).`);
  return tower;
}
