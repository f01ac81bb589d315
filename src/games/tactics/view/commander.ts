import { signal } from '@preact/signals';
import type { Cell } from 'gridwright/grid';
import { isTarget } from '../rules/aim.ts';
import { type Battle, isAt } from '../rules/battle.ts';
import type { Command } from '../rules/commands.ts';
import { PLAYER } from '../rules/level.ts';
import type { Unit } from '../rules/state.ts';
import { rangeLeft } from '../rules/walk.ts';
import { type Marks, rangeMarks, toggled, type Watch } from './marks.ts';
import { type Order, ordersFor } from './orders.ts';

export type Rebuff = 'unreachable' | 'out-of-range' | 'unarmed' | 'spent' | 'no-take-back';

/** What a commander needs of the battle that it is in. */
export interface Post {
  battle(): Battle;
  submit(command: Command): void;
  /** Takes back the last command, if it was this unit's move. */
  takeBack(unit: Unit): boolean;
  sound(name: string): void;
  onSelect(unit: Unit): void;
  /** Just before it opens. */
  onMenu(menu: Menu): void;
}

export interface Menu {
  readonly at: Cell;
  readonly orders: readonly Order[];
}

/** The player's hand: which unit it holds, what it points at, and what it means by a click. */
export class Commander {
  readonly selected = signal<number | undefined>(undefined);
  readonly menu = signal<Menu | undefined>(undefined);
  /** The row of the menu that is pointed at. */
  readonly previewed = signal<Order | undefined>(undefined);
  readonly watch = signal<Watch>(new Set());
  readonly rebuff = signal<{ readonly at: Cell; readonly reason: Rebuff } | undefined>(undefined);
  readonly #post: Post;

  constructor(post: Post) {
    this.#post = post;
  }

  get unit(): Unit | undefined {
    return this.#post.battle().state.units.find(({ id }) => id === this.selected.value);
  }

  tap(cell: Cell): void {
    const battle = this.#post.battle();
    const { unit } = this;
    const other = battle.unitAt(cell);
    const open = this.menu.value;
    this.rebuff.value = undefined;
    // A second click or tap on the same tile commits to what the first has shown.
    if (open && isAt(open.at, cell) && other !== unit) {
      this.choose(this.previewed.value?.commands.length ? this.previewed.value : open.orders[0]);
      return;
    }

    this.closeMenu();
    if (unit && this.#openMenu(unit, cell)) return;
    if (unit && isTarget(battle, unit, 'attack', cell)) {
      this.#refuse(
        cell,
        battle.weaponsOf(unit).some(({ heals }) => !heals) ? 'out-of-range' : 'unarmed',
      );
    } else if (other?.side === PLAYER) this.select(other);
    else if (unit?.hasMoved) this.#openMenu(unit, unit);
    else if (unit) this.#refuse(cell, 'unreachable');
    else if (other) this.toggleDanger(other);
  }

  /** A unit that has moved is finished with first, so that its move can always be taken back. */
  select(unit: Unit): void {
    const held = this.unit;
    if (unit.hasActed) {
      this.#refuse(unit, 'spent');
      return;
    }
    if (held?.hasMoved && held !== unit) {
      this.#openMenu(held, held);
      return;
    }
    this.closeMenu();
    this.selected.value = unit.id;
    this.#post.sound('select');
    this.#post.onSelect(unit);
  }

  preview(order: Order): void {
    this.previewed.value = order;
  }

  choose(order: Order): void {
    const other = this.menu.value && this.#post.battle().unitAt(this.menu.value.at);
    this.closeMenu();
    if (order.kind === 'select' && other) this.select(other);
    else if (order.kind === 'cancel' || order.kind === 'take-back') this.backOut();
    else this.selected.value = undefined;
    for (const command of order.commands) this.#post.submit(command);
  }

  /** Whenever the board is the player's again: takes up a unit that has moved and has yet to act. */
  resume(): void {
    const { units } = this.#post.battle().state;
    const moved = units.findLast(
      ({ side, hasMoved, hasActed }) => side === PLAYER && hasMoved && !hasActed,
    );
    if (this.unit?.hasActed) this.selected.value = undefined;
    if (!moved) return;
    this.selected.value = moved.id;
    this.#openMenu(moved, moved);
  }

  /** Backs out one step, and returns whether there was one. */
  backOut(): boolean {
    const { unit } = this;
    if (this.closeMenu()) return true;
    if (!unit) return false;
    this.#post.sound('cancel');
    if (!unit.hasMoved) this.selected.value = undefined;
    else if (this.#post.takeBack(unit)) this.selected.value = unit.id;
    else this.#refuse(unit, 'no-take-back');
    return true;
  }

  /** Returns whether one was open. */
  closeMenu(): boolean {
    const wasOpen = this.menu.peek() !== undefined;
    this.menu.value = undefined;
    this.previewed.value = undefined;
    return wasOpen;
  }

  letGo(): void {
    this.closeMenu();
    this.selected.value = undefined;
    this.rebuff.value = undefined;
  }

  /** For one foe, or for all. */
  toggleDanger(foe?: Unit): void {
    this.watch.value = toggled(this.watch.value, foe);
    this.#post.sound('select');
  }

  /** What a click on a tile would do first, or else what the menu points at. */
  planFor(pointed: Cell | undefined): Order | undefined {
    const { unit } = this;
    if (this.menu.value) return this.previewed.value;
    if (!unit || !pointed || isAt(unit, pointed)) return undefined;
    return ordersFor(this.#post.battle(), unit, pointed).at(0);
  }

  marksFor(pointed: Cell | undefined): Marks {
    const battle = this.#post.battle();
    const { unit } = this;
    const cursor = this.menu.value?.at ?? pointed;
    if (!unit) {
      const other = pointed && battle.unitAt(pointed);
      const isReady = other?.side === PLAYER && !other.hasActed;
      return { ...(isReady && rangeMarks(battle, other)), isFaint: true, cursor };
    }
    const plan = this.planFor(pointed);
    const aim = plan && 'aim' in plan ? plan.aim : undefined;
    const goal = aim?.from ?? (cursor && !battle.unitAt(cursor) ? cursor : undefined);
    return {
      ...rangeMarks(battle, unit),
      path: goal && rangeLeft(battle, unit).pathTo(goal.x, goal.y),
      selected: unit,
      target: aim?.target,
      cursor: aim && cursor && isAt(cursor, aim.target) ? undefined : cursor,
    };
  }

  #openMenu(unit: Unit, { x, y }: Cell): boolean {
    const orders = ordersFor(this.#post.battle(), unit, { x, y });
    if (orders.length === 0) return false;
    const menu = { at: { x, y }, orders };
    this.#post.onMenu(menu);
    this.menu.value = menu;
    this.previewed.value = orders[0];
    this.#post.sound('cursor');
    return true;
  }

  #refuse({ x, y }: Cell, reason: Rebuff): void {
    this.rebuff.value = { at: { x, y }, reason };
    this.#post.sound('refuse');
  }
}
