import { signal } from '@preact/signals';
import type { Cell } from 'gridwright/grid';
import type { Command } from '../rules/commands.ts';
import { refuseSite } from '../rules/placement.ts';
import { refundFor } from '../rules/selling.ts';
import type { LiveBattle } from './live-battle.ts';
import { commandFor, isSameTool, type Tool } from './tools.ts';

/** A refusal, shown at the tile that it is about. */
export interface Rebuff {
  readonly reason: string;
  readonly tile: Cell;
}

const isPurchaseOrSale = ({ type }: Command) =>
  type === 'build' || type === 'upgrade' || type === 'sell';

/** What the player has picked and ordered, whatever the device. */
export class Commander {
  /** The tile whose menu is open. */
  readonly selected = signal<Cell | undefined>(undefined);
  readonly rebuff = signal<Rebuff | undefined>(undefined);
  readonly tool = signal<Tool | undefined>(undefined);
  /** The tile that a first tap has tried the tool on. */
  readonly aimed = signal<Cell | undefined>(undefined);
  /** The id of the enemy whose figures are shown. */
  readonly inspected = signal<number | undefined>(undefined);
  /** The kind of tower that the open menu is previewing. */
  plan: number | undefined;
  readonly #live: LiveBattle;
  readonly #sound: (name: string) => void;
  readonly #buildsFromBar: boolean;
  #sale: { readonly commands: number; readonly refund: number } | undefined;

  constructor(live: LiveBattle, sound: (name: string) => void, buildsFromBar: boolean) {
    this.#live = live;
    this.#sound = sound;
    this.#buildsFromBar = buildsFromBar;
  }

  get canUndo(): boolean {
    return (
      this.#live.takesOrders && this.#live.play.match.momentBefore(isPurchaseOrSale) !== undefined
    );
  }

  /** What the last sale paid, while it is fresh. */
  get undoableRefund(): number | undefined {
    const { play, rewinder } = this.#live;
    const isLast = this.#sale?.commands === play.match.now.commands && !rewinder.isBehind;
    return isLast && !play.match.outcome && rewinder.isSlip(isPurchaseOrSale)
      ? this.#sale?.refund
      : undefined;
  }

  /** Opens a tile's menu, or says why it has none. With a menu open, it only closes that. */
  select(tile: Cell): void {
    if (this.closeMenu() || this.#live.isOver) return;
    const { battle, takesOrders } = this.#live;
    if (!battle.towerAt(tile.x, tile.y)) {
      if (!takesOrders) return;
      const refusal =
        refuseSite(battle, tile.x, tile.y) ?? (this.#buildsFromBar ? 'no-tool' : undefined);
      // An enemy will have moved on by the time that a tower is chosen.
      if (refusal !== undefined && (refusal !== 'occupied' || this.#buildsFromBar)) {
        this.#refuse(refusal, tile);
        return;
      }
    }
    this.rebuff.value = undefined;
    this.inspected.value = undefined;
    this.selected.value = tile;
    this.#sound('open');
  }

  /** Takes a tool in hand, or puts it down if it is there already. */
  take(tool: Tool): void {
    const wasInHand = isSameTool(this.tool.value, tool);
    this.close();
    if (wasInHand || this.#live.isOver || !this.#live.takesOrders) return;
    const isReady = this.#isReady(tool);
    if (isReady) this.tool.value = tool;
    this.#sound(isReady ? 'open' : 'refuse');
  }

  /** Uses the tool in hand. A finger cannot point, so its first tap on a tile only previews. */
  use(tile: Cell, { needsSecondTap = false } = {}): void {
    const tool = this.tool.value;
    const aimed = this.aimed.value;
    if (!tool) return;
    this.rebuff.value = undefined;
    if (needsSecondTap && (aimed?.x !== tile.x || aimed.y !== tile.y)) {
      this.aimed.value = tile;
      return;
    }
    if (!this.order(commandFor(this.#live.battle.level, tool, tile), tile)) return;
    this.aimed.value = undefined;
    if (tool.type !== 'build' || !this.#isReady(tool)) this.#putDown();
  }

  /** Closes the menu, and returns whether one was open. */
  closeMenu(): boolean {
    const wasOpen = this.selected.value !== undefined;
    this.selected.value = undefined;
    this.plan = undefined;
    return wasOpen;
  }

  /** Backs out of the menu, the tool or the enemy's figures, and returns whether there was any. */
  close(): boolean {
    const hadAny = this.tool.value !== undefined || this.inspected.value !== undefined;
    this.#putDown();
    this.inspected.value = undefined;
    return this.closeMenu() || hadAny;
  }

  /** Returns whether the command was carried out. A refusal is shown at `about`, or at its tile. */
  order(command: Command, about?: Cell): boolean {
    const { play, battle, takesOrders } = this.#live;
    if (!takesOrders) return false;
    const tile = 'at' in command ? { x: command.at[0], y: command.at[1] } : undefined;
    const tower = tile && battle.towerAt(tile.x, tile.y);
    const refusal = play.match.submit(command);
    if (refusal !== undefined) {
      this.#refuse(refusal, about ?? tile);
      return false;
    }
    const isSale = command.type === 'sell' && tower !== undefined;
    this.#sale = isSale
      ? { commands: play.match.now.commands, refund: refundFor(tower) }
      : undefined;
    if (command.type === 'target') this.#sound('open');
    if (isPurchaseOrSale(command)) {
      this.rebuff.value = undefined;
      this.closeMenu();
    }
    return true;
  }

  /** Takes back the last build, upgrade or sale. */
  undo(): void {
    if (!this.#live.takesOrders || !this.#live.rewinder.undo(isPurchaseOrSale)) return;
    this.#sale = undefined;
    this.#sound('rewind');
  }

  #isReady(tool: Tool): boolean {
    const { level, state } = this.#live.battle;
    if (tool.type === 'rally') return true;
    return tool.type === 'build'
      ? level.towers[tool.kind].cost <= state.gold
      : state.recharges[tool.kind] === 0;
  }

  #putDown(): void {
    this.tool.value = undefined;
    this.aimed.value = undefined;
  }

  #refuse(reason: string, tile: Cell | undefined): void {
    this.rebuff.value = tile && { reason, tile };
    this.#sound('refuse');
  }
}
