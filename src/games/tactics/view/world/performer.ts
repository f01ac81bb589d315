/** A stretch of an animation. `during` hears how far it is, from 0 to 1, and always hears 1. */
export interface Stretch {
  readonly seconds: number;
  during?(share: number): void;
}

export type Act = Generator<Stretch, void>;

/** Plays acts one after another. No rule waits for it: it only shows what has already happened. */
export class Performer {
  readonly #acts: Act[] = [];
  #stretch: Stretch | undefined;
  #elapsed = 0;

  get isBusy(): boolean {
    return this.#acts.length > 0;
  }

  add(act: Act): void {
    this.#acts.push(act);
  }

  advance(seconds: number): void {
    this.#elapsed += seconds;
    while (this.isBusy) {
      this.#stretch ??= this.#acts[0].next().value ?? undefined;
      if (!this.#stretch) {
        this.#acts.shift();
        continue;
      }
      const share = Math.min(1, this.#elapsed / this.#stretch.seconds);
      this.#stretch.during?.(share);
      if (share < 1) return;
      this.#elapsed -= this.#stretch.seconds;
      this.#stretch = undefined;
    }
    this.#elapsed = 0;
  }

  clear(): void {
    this.#acts.length = 0;
    this.#stretch = undefined;
  }
}
