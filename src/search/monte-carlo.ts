import { log, type Random, randomBelow, seedRandom } from '../math/index.ts';
import { Budget, type SearchLimits } from './budget.ts';
import type { Searchable } from './searchable.ts';

/** How much `monteCarlo` samples. */
export interface MonteCarloOptions extends SearchLimits {
  /** How many playouts to make. Each is one node of the tree. */
  readonly nodes: number;
  readonly seed?: number;
  /** How readily it tries moves that have done badly so far. */
  readonly exploration?: number;
}

/** A move, with how its playouts went. */
export interface TriedMove {
  readonly move: number;
  readonly playouts: number;
  /** The mover's share of them, from 0 to 1, with a draw as a half. */
  readonly share: number;
}

/** What `monteCarlo` has found. */
export interface MonteCarloResult {
  /** The moves that were tried, the most trusted first. None if the game is over. */
  readonly moves: readonly TriedMove[];
  readonly nodes: number;
}

class Node {
  playouts = 0;
  /** Those of them won by `player`, who made `move`. */
  wins = 0;
  /** The square root of 1 / `playouts`, kept because selecting needs it at every visit. */
  doubt = 0;
  readonly children: Node[] = [];
  untried: number[] | undefined;
  readonly move: number;
  readonly player: number;

  constructor(move: number, player: number) {
    this.move = move;
    this.player = player;
  }
}

/**
 * Finds a good move by Monte Carlo tree search (UCT), which needs no estimates: it plays random
 * games to their end. It leaves the position as it found it.
 *
 * @example
 * const [{ move }] = monteCarlo(position, { nodes: 10_000, seed }).moves;
 */
export function monteCarlo(position: Searchable, options: MonteCarloOptions): MonteCarloResult {
  const budget = new Budget(options);
  if (position.isOver()) return { moves: [], nodes: 0 };
  const tree = new Tree(position, seedRandom(options.seed ?? 1), options.exploration ?? 1);
  // Even a search that is stopped at once must name a move.
  while (budget.spend() || tree.root.playouts === 0) tree.grow();

  const moves = tree.root.children
    .map(({ move, playouts, wins }) => ({ move, playouts, share: wins / playouts }))
    .sort((a, b) => b.playouts - a.playouts || b.share - a.share);
  return { moves, nodes: tree.root.playouts };
}

class Tree {
  readonly root = new Node(0, 0);
  readonly #position: Searchable;
  readonly #random: Random;
  readonly #exploration: number;
  readonly #moves: Int32Array;
  readonly #played: number[] = [];

  constructor(position: Searchable, random: Random, exploration: number) {
    this.#position = position;
    this.#random = random;
    this.#exploration = exploration;
    this.#moves = new Int32Array(position.mostMoves);
  }

  grow(): void {
    this.#visit(this.root);
  }

  /** Goes down to a new leaf and plays out from there. Returns the first player's share. */
  #visit(node: Node): number {
    const position = this.#position;
    let share: number;
    if (position.isOver() || (node.playouts === 0 && node !== this.root)) share = this.#playOut();
    else {
      const child = this.#expand(node) ?? this.#select(node);
      position.play(child.move);
      share = this.#visit(child);
      position.undo(child.move);
    }
    node.wins += node.player === 0 ? share : 1 - share;
    node.doubt = Math.sqrt(1 / ++node.playouts);
    return share;
  }

  #expand(node: Node): Node | undefined {
    if (!node.untried) {
      node.untried = [];
      for (let at = this.#listMoves() - 1; at >= 0; at--) node.untried.push(this.#moves[at]);
    }
    const { untried } = node;
    if (untried.length === 0) return undefined;
    const at = randomBelow(this.#random, untried.length);
    const child = new Node(untried[at], this.#position.toMove);
    untried[at] = untried[untried.length - 1];
    untried.pop();
    node.children.push(child);
    return child;
  }

  #select({ children, playouts }: Node): Node {
    const curiosity = this.#exploration * Math.sqrt(log(playouts));
    let chosen = children[0];
    let highest = -1;
    for (const child of children) {
      const promise = (child.wins * child.doubt + curiosity) * child.doubt;
      if (promise > highest) {
        highest = promise;
        chosen = child;
      }
    }
    return chosen;
  }

  #playOut(): number {
    const position = this.#position;
    const played = this.#played;
    let count = 0;
    while (!position.isOver()) {
      const move = this.#moves[randomBelow(this.#random, this.#listMoves())];
      played[count++] = move;
      position.play(move);
    }
    const result = Math.sign(position.evaluate() + (position.lead ?? 0));
    const share = (1 + (position.toMove === 0 ? result : -result)) / 2;
    while (count > 0) position.undo(played[--count]);
    return share;
  }

  #listMoves(): number {
    return this.#position.promising?.(this.#moves, 0) ?? this.#position.moves(this.#moves, 0);
  }
}
