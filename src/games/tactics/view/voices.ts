import { signal } from '@preact/signals';
import type { Lore, Occasion } from '../pack/lore.ts';
import type { Who } from '../rules/events.ts';

/** A unit that is selected speaks briefly, as its words hide its neighbours. */
const SECONDS = { selected: 1.4, kill: 2.2, fall: 2.2 };

/** The lines that units speak on the map, one at a time. */
export class Voices {
  readonly line = signal<{ readonly unit: Who; readonly text: string } | undefined>(undefined);
  readonly #lore: Lore;
  /** Each unit goes through its lines in turn, so that none comes twice running. */
  readonly #spoken = new Map<string, number>();
  #secondsLeft = 0;

  constructor(lore: Lore) {
    this.#lore = lore;
  }

  /** Returns whether the pack gives the unit anything to say. */
  say(unit: Who, occasion: Occasion): boolean {
    const lines = this.#lore.units.get(unit.type)?.says[occasion] ?? [];
    if (lines.length === 0) return false;
    const key = `${unit.type} ${occasion}`;
    const count = this.#spoken.get(key) ?? Math.floor(Math.random() * lines.length);
    this.#spoken.set(key, count + 1);
    this.line.value = { unit, text: lines[count % lines.length] };
    this.#secondsLeft = SECONDS[occasion];
    return true;
  }

  advance(seconds: number): void {
    this.#secondsLeft -= seconds;
    if (this.#secondsLeft <= 0) this.hush();
  }

  hush(): void {
    this.line.value = undefined;
  }
}
