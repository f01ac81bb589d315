import type { ArcadeGame } from '../arcade/index.ts';
import type { Appraiser, Game, Json, PackContents, Problems } from '../core/index.ts';
import type {
  Casting,
  CatalogSchema,
  Pack,
  PackFile,
  Phrasebook,
  TableSchema,
} from '../formats/index.ts';
import type { GameView } from '../ui/index.ts';

/** A game's rules, with the reader of its packs. */
interface Headless {
  readonly game: Game;
  /** `shipped` are the packs, the nearest first, that have the art and sound that `pack` lacks. */
  readPack(pack: Pack, problems: Problems, shipped: readonly Pack[]): Promise<PackContents>;
  /** The names by which a pack may have pictures, if the game shows a pack's pictures. */
  castingOf?(pack: Pack, contents: PackContents): Casting;
  /** What it says, if a pack may change that. */
  readonly phrasebook?: Phrasebook;
  /** What only the designers' tools need, so that a player never fetches it. */
  tools?(): Promise<Tools>;
}

export interface Tools {
  /** Further warnings on a sound pack, which comes first in `packs`, for `check`. */
  advise?(packs: readonly Pack[], contents: PackContents, problems: Problems): void;
  /** What is read from one of its tables, for `inspect`. */
  inspectTable?(file: PackFile, problems: Problems): Json;
  /** What the files of figures may hold, by their names, for the tuning panel. */
  readonly tunables?: Readonly<Record<string, CatalogSchema | TableSchema>>;
  /** Without one, `balance` only counts wins. */
  readonly appraiser?: Appraiser;
}

export async function toolsOf(entry: ShelfEntry | undefined): Promise<Tools> {
  return (await (await entry?.headless())?.tools?.()) ?? {};
}

type GameId = 'towers' | 'encore' | 'tactics' | 'dots' | 'checkers' | 'tic-tac-toe' | ExampleId;

type ExampleId =
  | 'rain'
  | 'paddles'
  | 'bricks'
  | 'starfish'
  | 'starfish-3d'
  | 'maze'
  | 'rocks'
  | 'plane'
  | 'bunny'
  | 'jumper'
  | 'quest'
  | 'rhythm'
  | 'fleet'
  | 'jigsaw'
  | 'cards'
  | 'homework';

export interface ShelfEntry {
  readonly id: GameId;
  readonly title: string;
  /** Games of a kind stand side by side. */
  readonly kind: 'adventure' | 'board' | 'arcade';
  /** The shipped pack that has what its own lacks: the arcade's, or that of the game which it is a pack for. */
  readonly base?: GameId | 'arcade';
  /** It is a 3D view of this game: each shows the other's replays. */
  readonly flat?: GameId;
  headless(): Promise<Headless>;
  /** Needs a browser. */
  view(): Promise<GameView>;
}

/** The one list of games. Nothing of a game is loaded until it is asked for. */
export const SHELF: readonly ShelfEntry[] = [
  {
    id: 'towers',
    title: 'Towers',
    kind: 'adventure',
    headless: () => import('../games/towers/headless.ts'),
    view: () => import('../games/towers/view/index.tsx'),
  },
  {
    id: 'encore',
    title: 'Encore',
    kind: 'adventure',
    base: 'towers',
    async headless() {
      const towers = await import('../games/towers/headless.ts');
      return { ...towers, game: { ...towers.game, id: 'encore' } };
    },
    view: () => import('../games/towers/view/index.tsx'),
  },
  {
    id: 'tactics',
    title: 'Tactics',
    kind: 'adventure',
    headless: () => import('../games/tactics/headless.ts'),
    view: () => import('../games/tactics/view/index.tsx'),
  },
  {
    id: 'dots',
    title: 'Dots and Boxes',
    kind: 'board',
    headless: () => import('../games/dots/headless.ts'),
    view: () => import('../games/dots/view/index.tsx'),
  },
  {
    id: 'checkers',
    title: 'Checkers',
    kind: 'board',
    headless: () => import('../games/checkers/headless.ts'),
    view: () => import('../games/checkers/view/index.tsx'),
  },
  {
    id: 'tic-tac-toe',
    title: 'Tic-tac-toe',
    kind: 'board',
    headless: () => import('../games/tic-tac-toe/headless.ts'),
    view: () => import('../games/tic-tac-toe/view/index.tsx'),
  },
  example(
    'rain',
    'Rain',
    () => import('#examples/rain/rules'),
    () => import('#examples/rain/view'),
  ),
  example(
    'paddles',
    'Paddles',
    () => import('#examples/paddles/rules'),
    () => import('#examples/paddles/view'),
  ),
  example(
    'bricks',
    'Bricks',
    () => import('#examples/bricks/rules'),
    () => import('#examples/bricks/view'),
  ),
  example(
    'starfish',
    'Starfish',
    () => import('#examples/starfish/rules'),
    () => import('#examples/starfish/view'),
  ),
  {
    ...example(
      'starfish-3d',
      'Starfish 3D',
      async () => ({
        game: { ...(await import('#examples/starfish/rules')).game, id: 'starfish-3d' },
      }),
      () => import('#examples/starfish/view-3d'),
    ),
    base: 'starfish',
    flat: 'starfish',
  },
  example(
    'maze',
    'Maze',
    () => import('#examples/maze/rules'),
    () => import('#examples/maze/view'),
  ),
  example(
    'rocks',
    'Rocks',
    () => import('#examples/rocks/rules'),
    () => import('#examples/rocks/view'),
  ),
  example(
    'plane',
    'Plane',
    () => import('#examples/plane/rules'),
    () => import('#examples/plane/view'),
  ),
  example(
    'bunny',
    'Bunny',
    () => import('#examples/bunny/rules'),
    () => import('#examples/bunny/view'),
  ),
  example(
    'jumper',
    'Jumper',
    () => import('#examples/jumper/rules'),
    () => import('#examples/jumper/view'),
  ),
  example(
    'quest',
    'Quest',
    () => import('#examples/quest/rules'),
    () => import('#examples/quest/view'),
  ),
  example(
    'rhythm',
    'Rhythm',
    () => import('#examples/rhythm/rules'),
    () => import('#examples/rhythm/view'),
  ),
  example(
    'fleet',
    'Fleet',
    () => import('#examples/fleet/rules'),
    () => import('#examples/fleet/view'),
  ),
  example(
    'jigsaw',
    'Jigsaw',
    () => import('#examples/jigsaw/rules'),
    () => import('#examples/jigsaw/view'),
  ),
  example(
    'cards',
    'Cards',
    () => import('#examples/cards/rules'),
    () => import('#examples/cards/view'),
  ),
  example(
    'homework',
    'Homework',
    () => import('#examples/homework/rules'),
    () => import('#examples/homework/view'),
  ),
];

function example(
  id: ExampleId,
  title: string,
  rules: () => Promise<{ game: Pick<ArcadeGame, 'readPack' | 'appraiser'> & Game }>,
  view: () => Promise<{ view: GameView }>,
): ShelfEntry {
  return {
    ...{ id, title, kind: 'arcade', base: 'arcade' },
    async headless() {
      const { game } = await rules();
      return { game, readPack: game.readPack, tools: async () => ({ appraiser: game.appraiser }) };
    },
    view: async () => (await view()).view,
  };
}

/** The games whose shipped packs stand behind a pack of this one, the nearest first. */
export function shippedBehind({ id, base }: ShelfEntry): string[] {
  if (!base) return [id];
  const behind = onShelf(base);
  return [id, ...(behind ? shippedBehind(behind) : [base])];
}

export function onShelf(id: string): ShelfEntry | undefined {
  return SHELF.find((entry) => entry.id === id);
}
