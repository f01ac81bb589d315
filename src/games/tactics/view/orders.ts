import type { Cell } from 'gridwright/grid';
import { type Aim, aim, isTarget, reaches, toolsOf } from '../rules/aim.ts';
import { type Battle, isAt, tileOf } from '../rules/battle.ts';
import type { Aimed, Command } from '../rules/commands.ts';
import { isSeizing } from '../rules/ending.ts';
import { woundsOf } from '../rules/figures.ts';
import { type Forecast, forecast } from '../rules/forecast.ts';
import { healingOf } from '../rules/heal.ts';
import { refuse } from '../rules/rules.ts';
import type { Unit } from '../rules/state.ts';

/** A row of a unit's menu. */
export type Order = { readonly commands: readonly Command[] } & (
  | { readonly kind: 'move' | 'move-wait' | 'wait' | 'seize' | 'take-back' | 'cancel' | 'select' }
  | { readonly kind: 'attack'; readonly aim: Aim; readonly forecast: Forecast }
  | { readonly kind: 'heal'; readonly aim: Aim; readonly amount: number }
  | { readonly kind: 'use'; readonly item: string; readonly amount: number }
);

/** Past this many rows, a unit's own menu offers only the best weapon for each target. */
const MOST_AIMED_ROWS = 4;

/** What a unit can do about a tile, the likeliest wish first. None, if the tile is out of its reach. */
export function ordersFor(battle: Battle, unit: Unit, cell: Cell): Order[] {
  const [from, to] = [tileOf(unit), tileOf(cell)];
  const wait: Command = { type: 'wait', at: from };
  const backOut: Order = { kind: unit.hasMoved ? 'take-back' : 'cancel', commands: [] };
  const seizes = isSeizing(battle.level, unit, cell);

  if (isAt(unit, cell)) {
    const stay: Order = { kind: seizes ? 'seize' : 'wait', commands: [wait] };
    const deeds = [...aimedFromHere(battle, unit), ...usesOf(battle, unit)];
    return [...(seizes ? [stay, ...deeds] : [...deeds, stay]), backOut];
  }

  const move: Command = { type: 'move', from, to };
  if (refuse(battle, move) === undefined) {
    const walk: Order = { kind: 'move', commands: [move] };
    const stay: Order = {
      kind: seizes ? 'seize' : 'move-wait',
      commands: [move, { type: 'wait', at: to }],
    };
    return [...(seizes ? [stay, walk] : [walk, stay]), backOut];
  }

  const aimed = aimedAt(battle, unit, cell);
  if (aimed.length === 0) return [];
  const friend = battle.unitAt(cell);
  const maySelect = friend?.side === unit.side && !friend.hasActed && !unit.hasMoved;
  return [
    ...aimed,
    maySelect ? { kind: 'select', commands: [] } : { kind: 'wait', commands: [wait] },
    backOut,
  ];
}

/** One order for each weapon or staff that can be brought to bear, the best first. */
function aimedAt(battle: Battle, unit: Unit, cell: Cell): (Order & { readonly aim: Aim })[] {
  const type = isTarget(battle, unit, 'heal', cell) ? 'heal' : 'attack';
  const names = new Set(toolsOf(battle, unit, type).map(({ name }) => name));
  const orders = [...names].flatMap((weapon): (Order & { aim: Aim })[] => {
    const command: Aimed = { type, from: tileOf(unit), target: tileOf(cell), weapon };
    const aimed = aim(battle, unit, command);
    const patient = battle.unitAt(cell);
    if (typeof aimed === 'string') return [];
    const order = { aim: aimed, commands: [command] };
    return type === 'heal' && patient
      ? [{ ...order, kind: 'heal', amount: healingOf(battle, unit, aimed.weapon, patient) }]
      : [{ ...order, kind: 'attack', forecast: forecast(battle, aimed) }];
  });
  return orders.sort((a, b) => promiseOf(b) - promiseOf(a));
}

function aimedFromHere(battle: Battle, unit: Unit): Order[] {
  const { units } = battle.state;
  const weapons = battle.weaponsOf(unit);
  const walls = [-1, 1]
    .flatMap((step) => [
      { x: unit.x + step, y: unit.y },
      { x: unit.x, y: unit.y + step },
    ])
    .filter((cell) => battle.wallHealthAt(cell) !== undefined);
  const byTarget = [...units, ...walls]
    .filter((cell) => weapons.some((weapon) => reaches(weapon, unit, cell)))
    .map((cell) => aimedAt(battle, unit, cell).filter((order) => isAt(order.aim.from, unit)));
  const all = byTarget.flat();
  const rank = (order: (typeof all)[number]) =>
    battle.unitAt(order.aim.target) ? promiseOf(order) : -Infinity;
  const offered =
    all.length <= MOST_AIMED_ROWS ? all : byTarget.flatMap((orders) => orders.slice(0, 1));
  return offered.sort((a, b) => rank(b) - rank(a) || 0);
}

function usesOf(battle: Battle, unit: Unit): Order[] {
  return [...new Set(unit.items)].flatMap((item) => {
    const command: Command = { type: 'use', at: tileOf(unit), item };
    const amount = Math.min(woundsOf(battle, unit), battle.book.items.get(item).heals);
    return refuse(battle, command) === undefined
      ? [{ kind: 'use', item, amount, commands: [command] }]
      : [];
  });
}

/** Only for the order of the rows. A weapon that wears out has to be better to come first. */
function promiseOf(order: Order & { readonly aim: Aim }): number {
  const wear = order.aim.weapon.uses > 0 ? 0.5 : 0;
  if (order.kind === 'heal') return order.amount - wear;
  if (order.kind !== 'attack') return 0;
  const { kill, death, dealt, taken } = order.forecast;
  return 10 * (kill - death) + dealt - taken / 2 - wear;
}
