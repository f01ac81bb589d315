// Gridwright and its peers behind one interface, each set up for shortest paths with no cut corners.
import createGraph from 'ngraph.graph';
import ngraph from 'ngraph.path';
import pathfinding from 'pathfinding';
import { cellsOf } from '../src/grid/grid.fixture.ts';
import { type Cell, findPath, Grid } from '../src/grid/index.ts';
import { canStep } from '../src/grid/reference.fixture.ts';
import type { MovingAiMap } from '../test/conformance/moving-ai.ts';

export interface Finder<Answer = unknown> {
  readonly name: string;
  /** Clears the marks of the last search, for a finder that needs it. Not timed. */
  reset?(): void;
  search(start: Cell, goal: Cell): Answer;
  /** The cells of an answer, from start to goal. Not timed. */
  cells(answer: Answer): readonly Cell[];
}

export function gridwright(map: MovingAiMap): Finder<readonly Cell[]> {
  const grid = Grid.from(map.width, map.height, map.isOpen);
  return {
    name: 'Gridwright',
    search: (start, goal) => findPath(grid, start, goal)?.cells ?? [],
    cells: (cells) => cells,
  };
}

const { octile } = pathfinding.Heuristic;
const PATHFINDING_FINDERS = {
  'jump point search': pathfinding.JumpPointFinder,
  'A*': pathfinding.AStarFinder,
};
const UNMARKED = { g: 0, h: 0, f: 0, opened: false, closed: false, parent: null };

export function pathfindingPeer(
  map: MovingAiMap,
  algorithm: keyof typeof PATHFINDING_FINDERS,
): Finder<[number, number][]> {
  const grid = new pathfinding.Grid(map.width, map.height);
  for (const row of grid.nodes) {
    for (const node of row) node.walkable = map.isOpen(node.x, node.y);
  }
  const finder = new PATHFINDING_FINDERS[algorithm]({
    diagonalMovement: pathfinding.DiagonalMovement.OnlyWhenNoObstacles,
    heuristic: octile,
  });
  return {
    name: `pathfinding's ${algorithm}`,
    // Its manual says to clone the grid. Wiping it in place spares it garbage and new object shapes.
    reset() {
      for (const row of grid.nodes) {
        for (const node of row) if (node.opened !== false) Object.assign(node, UNMARKED);
      }
    },
    search: (start, goal) => finder.findPath(start.x, start.y, goal.x, goal.y, grid),
    cells: (pairs) => pairs.map(([x, y]) => ({ x, y })),
  };
}

export function ngraphPeer(map: MovingAiMap): Finder<{ data: Cell }[]> {
  const grid = Grid.from(map.width, map.height, map.isOpen);
  const graph = createGraph<Cell, number>();
  const idOf = ({ x, y }: Cell) => y * map.width + x;
  const open = cellsOf(grid).filter(({ x, y }) => grid.isOpen(x, y));
  for (const cell of open) graph.addNode(idOf(cell), cell);
  for (const from of open) {
    // Links run both ways, so half of the directions are enough.
    for (const [x, y] of [
      [1, 0],
      [1, 1],
      [0, 1],
      [-1, 1],
    ]) {
      const to = { x: from.x + x, y: from.y + y };
      if (canStep(grid, from, to)) graph.addLink(idOf(from), idOf(to), Math.hypot(x, y));
    }
  }
  const finder = ngraph.nba(graph, {
    distance: (_from, _to, link) => link.data,
    heuristic: ({ data: a }, { data: b }) => octile(Math.abs(a.x - b.x), Math.abs(a.y - b.y)),
  });
  return {
    name: "ngraph.path's NBA*",
    search: (start, goal) => finder.find(idOf(start), idOf(goal)),
    cells: (nodes) => nodes.map((node) => node.data).reverse(),
  };
}
