import { describe, expect, it } from 'vitest';
import { alphaBeta, monteCarlo, perft, WIN } from './index.ts';
import { Heap, minimax } from './reference.fixture.ts';
import { AT_LEAST, Table } from './table.ts';

const HEAPS = Array.from({ length: 14 }, (_, at) => at + 1);

describe('alpha-beta', () => {
  it('leaves a multiple of four, and knows in how many moves it wins', () => {
    expect(alphaBeta(new Heap(10))).toMatchObject({
      value: WIN - 5,
      moves: [{ move: 2 }],
      isExact: true,
    });
  });

  it.each([undefined, 0])('equals minimax where a player may move twice, memory %s', (memory) => {
    for (const left of HEAPS) {
      const heap = new Heap(left, true);
      expect(Math.sign(alphaBeta(heap, { memory }).value)).toBe(Math.sign(minimax(heap)));
      expect(alphaBeta(Object.assign(heap, { movesLeft: left }), { memory }).value).toBe(
        minimax(heap),
      );
    }
  });

  it('calls a value exact only if it has seen the end', () => {
    expect(alphaBeta(new Heap(30), { depth: 4 })).toMatchObject({ value: 0, isExact: false });
  });

  it('never passes its budget, always names a move, and leaves the position as it was', () => {
    for (const nodes of [1, 2, 3, 10, 1023, 1024, 1025, 3000]) {
      for (const movesLeft of [undefined, 401]) {
        const heap = Object.assign(new Heap(401), { movesLeft });
        const found = alphaBeta(heap, { nodes, memory: 0 });
        expect([found.nodes, found.moves.length, found.isExact]).toEqual([nodes, 1, false]);
        expect([heap.left, heap.toMove]).toEqual([401, 0]);
      }
    }
  });

  it('stops for good when it is told to once', () => {
    const heap = Object.assign(new Heap(401), { movesLeft: 401 });
    const found = alphaBeta(heap, { memory: 0, shouldStop: (nodes) => nodes === 2048 });
    expect(found).toMatchObject({ nodes: 2048, isExact: false, moves: [expect.anything()] });
  });

  it('rates every move within the margin, and only those among which it is to choose', () => {
    const heap = Object.assign(new Heap(6), { movesLeft: 6 });
    expect(alphaBeta(heap, { margin: Infinity }).moves).toEqual([
      { move: 2, value: WIN - 3 },
      { move: 1, value: 4 - WIN },
      { move: 3, value: 2 - WIN },
    ]);
    expect(alphaBeta(heap, { among: [3, 1] }).moves).toEqual([{ move: 1, value: 4 - WIN }]);
  });

  it.each([
    [{ evaluate: () => 0.5 }, 'is worth -0.5'],
    [{ evaluate: () => 40_000 }, 'is worth -40000'],
    [{ play() {} }, 'is worth NaN'],
    [{ mostMoves: 2 }, 'has 3 moves, and its mostMoves is 2'],
  ])('says what is wrong with a position that has %o', (fault, message) => {
    expect(() => alphaBeta(Object.assign(new Heap(9), fault), { depth: 1 })).toThrow(message);
  });

  it('has no move for a game that is over, and refuses a budget of nothing', () => {
    expect(alphaBeta(new Heap(0))).toEqual({ value: -WIN, moves: [], isExact: true, nodes: 0 });
    expect(() => alphaBeta(new Heap(5), { nodes: 0 })).toThrow('at least 1 node');
    expect(() => alphaBeta(new Heap(5), { among: [] })).toThrow('a move to choose');
  });
});

it('keeps every entry of a table as it grows, and is full within its memory', () => {
  const table = new Table(96 * 1024);
  let stored = 0;
  for (; table.fullness < 1; stored++)
    table.store(stored * 7, stored, stored, -stored, 0, 1, AT_LEAST, 1);
  // 64 KiB of entries, three in four of them used, and 32 KiB while it doubled.
  expect(stored).toBe(3072);
  for (let at = 0; at < stored; at++) expect(table.valueAt(table.find(at * 7, at), 0)).toBe(0 - at);
  expect(table.find(7, 2)).toBe(-1);

  table.store(7, 2, 5, 9, 0, 1, AT_LEAST, 1);
  expect([table.moveOf(table.find(7, 2)), table.fullness]).toEqual([5, 1]);
});

it('keeps in a full table the entries that took most work', () => {
  const table = new Table(0);
  const store = (low, high, nodes) => table.store(low, high, 0, 0, 0, 501, AT_LEAST, nodes);
  for (let at = 0; table.fullness < 1; at++) store(at, 0, at === 6 ? 10 : 1e10);
  store(5, 1, 10);
  const found = [
    [5, 0],
    [6, 0],
    [7, 0],
    [5, 1],
  ].map((key) => table.find(...key) >= 0);
  expect([found, table.depthOf(table.find(5, 0))]).toEqual([[true, false, true, true], 501]);
});

describe('Monte Carlo tree search', () => {
  it.each([false, true])('finds a winning move, with a second move allowed: %s', (bonus) => {
    for (const left of HEAPS.slice(0, 10).filter((each) => minimax(new Heap(each, bonus)) > 0)) {
      const heap = new Heap(left, bonus);
      const [{ move, share }] = monteCarlo(heap, { nodes: 3000 }).moves;
      expect(heap.left).toBe(left);
      heap.play(move);
      expect(Math.sign(minimax(heap))).toBe(heap.toMove === 0 ? 1 : -1);
      expect(share).toBeGreaterThan(0.7);
    }
  });

  it('repeats itself on one seed, varies with the seed, and spends its budget', () => {
    const [one, same, other] = [1, 1, 2].map((seed) =>
      monteCarlo(new Heap(40), { nodes: 200, seed }),
    );
    expect(same).toEqual(one);
    expect(other).not.toEqual(one);
    expect(one.moves.reduce((sum, { playouts }) => sum + playouts, 0)).toBe(200);
  });

  it('can be stopped, and still names a move', () => {
    const stoppedAt = (least) =>
      monteCarlo(new Heap(40), { nodes: Infinity, shouldStop: (nodes) => nodes >= least });
    expect(stoppedAt(2000).nodes).toBe(2048);
    expect(stoppedAt(0).moves).toHaveLength(1);
    expect(monteCarlo(new Heap(0), { nodes: 5 }).moves).toEqual([]);
  });
});

it('counts lines of play, and reports its progress up to 1', () => {
  expect([0, 1, 2, 3, 4].map((depth) => perft(new Heap(3), depth))).toEqual([1, 3, 3, 1, 0]);
  const heard = [];
  expect(perft(new Heap(99), 6, (fraction) => heard.push(fraction))).toBe(729);
  expect(heard.map((each) => each.toFixed(6))).toEqual(
    heard.map((each) => each.toFixed(6)).toSorted(),
  );
  expect(heard.at(-1)).toBe(1);
});
