/** A priority queue of numbers: a binary heap that keeps its memory when cleared. */
export class MinHeap {
  readonly #items: number[] = [];
  readonly #priorities: number[] = [];
  #size = 0;

  get isEmpty(): boolean {
    return this.#size === 0;
  }

  clear(): void {
    this.#size = 0;
  }

  push(item: number, priority: number): void {
    let hole = this.#size++;
    while (hole > 0) {
      const parent = (hole - 1) >> 1;
      if (this.#priorities[parent] <= priority) break;
      this.#move(parent, hole);
      hole = parent;
    }
    this.#items[hole] = item;
    this.#priorities[hole] = priority;
  }

  /** Takes out the item of least priority. The heap must not be empty. */
  pop(): number {
    const priorities = this.#priorities;
    const least = this.#items[0];
    const last = --this.#size;
    let hole = 0;
    for (let child = 1; child < last; child = 2 * hole + 1) {
      if (priorities[child + 1] < priorities[child]) child++;
      if (priorities[last] <= priorities[child]) break;
      this.#move(child, hole);
      hole = child;
    }
    this.#move(last, hole);
    return least;
  }

  #move(from: number, to: number): void {
    this.#items[to] = this.#items[from];
    this.#priorities[to] = this.#priorities[from];
  }
}
