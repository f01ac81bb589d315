import { signal } from '@preact/signals';
import type { Moment } from 'gridwright/core';
import type { Cell } from 'gridwright/grid';
import type { Command } from '../rules/commands.ts';
import { TICKS_PER_SECOND } from '../rules/level.ts';
import { refuseSite } from '../rules/placement.ts';
import type { LiveBattle } from './live-battle.ts';

/** Taking a sale back rewinds the battle to it, so the offer is short. */
const UNDO_TICKS = 6 * TICKS_PER_SECOND;

/** A refusal, shown at the tile that it is about. */
export interface Rebuff {
  readonly reason: string;
  readonly tile: Cell;
}

/** What the player has picked and ordered, whatever the device. */
export class Commander {
  /** The tile whose menu is open. */
  readonly selected = signal<Cell | undefined>(undefined);
  readonly rebuff = signal<Rebuff | undefined>(undefined);
  /** The kind of tower that the open menu is previewing. */
  plan: number | undefined;
  readonly #live: LiveBattle;
  readonly #sound: (name: string) => void;
  #sale: (Moment & { readonly refund: number }) | undefined;

  constructor(live: LiveBattle, sound: (name: string) => void) {
    this.#live = live;
    this.#sound = sound;
  }

  /** What the last sale paid, while it can be taken back. */
  get undoableRefund(): number | undefined {
    const { now, outcome } = this.#live.play.match;
    const sale = this.#sale;
    const isFresh = sale?.commands === now.commands && now.tick - sale.tick < UNDO_TICKS;
    return isFresh && !outcome ? sale.refund : undefined;
  }

  /** Opens a tile's menu, or says why it has none. With a menu open, it only closes that. */
  select(tile: Cell): void {
    if (this.close() || this.#live.isOver || !this.#live.takesOrders) return;
    const { battle } = this.#live;
    const refusal = battle.towerAt(tile.x, tile.y) ? undefined : refuseSite(battle, tile.x, tile.y);
    // An enemy will have moved on by the time that a tower is chosen.
    if (refusal !== undefined && refusal !== 'occupied') {
      this.#refuse(refusal, tile);
      return;
    }
    this.rebuff.value = undefined;
    this.selected.value = tile;
    this.#sound('open');
  }

  /** Closes the menu, and returns whether one was open. */
  close(): boolean {
    const wasOpen = this.selected.value !== undefined;
    this.selected.value = undefined;
    this.plan = undefined;
    return wasOpen;
  }

  order(command: Command): void {
    if (!this.#live.takesOrders) return;
    const { match } = this.#live.play;
    const goldBefore = match.state.gold;
    const refusal = match.submit(command);
    if (refusal !== undefined) {
      this.#refuse(refusal, 'at' in command ? { x: command.at[0], y: command.at[1] } : undefined);
      return;
    }
    if (command.type === 'sell')
      this.#sale = { ...match.now, refund: match.state.gold - goldBefore };
    if (command.type === 'call-wave') return;
    this.rebuff.value = undefined;
    this.close();
  }

  undoSale(): void {
    const { match } = this.#live.play;
    if (this.undoableRefund === undefined || !match.undo()) return;
    match.branch();
    this.#sale = undefined;
    this.close();
    this.#sound('build');
  }

  #refuse(reason: string, tile: Cell | undefined): void {
    this.rebuff.value = tile && { reason, tile };
    this.#sound('refuse');
  }
}
