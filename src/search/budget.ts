/** What every search is told about when to give up. */
export interface SearchLimits {
  /** How many positions it may visit. The same budget always gives the same answer. */
  readonly nodes?: number;
  /** Asked every thousand positions or so. On `true`, the search answers with what it has. */
  readonly shouldStop?: (nodes: number) => boolean;
}

const NODES_BETWEEN_QUESTIONS = 1024;

/** Counts the positions that a search visits, and says when it must stop. */
export class Budget {
  spent = 0;
  isSpent = false;
  #most = 0;
  #nextQuestion = 0;
  readonly #shouldStop: SearchLimits['shouldStop'];

  constructor({ nodes = Infinity, shouldStop }: SearchLimits) {
    if (!(nodes >= 1)) throw new RangeError(`A search needs at least 1 node, not ${nodes}.`);
    this.#shouldStop = shouldStop;
    this.allow(nodes);
  }

  /** Sets the total anew, for a search that works in stages. */
  allow(nodes: number): void {
    this.#most = Math.floor(nodes);
    this.#nextQuestion = this.spent;
    this.isSpent = false;
  }

  /** Pays for one position, or returns false. */
  spend(): boolean {
    if (this.spent === this.#nextQuestion) {
      this.isSpent ||= this.spent >= this.#most || this.#shouldStop?.(this.spent) === true;
      if (this.isSpent) return false;
      this.#nextQuestion = Math.min(this.#most, this.spent + NODES_BETWEEN_QUESTIONS);
    }
    this.spent++;
    return true;
  }
}
