import type { Contents, Game, Problems } from '../core/index.ts';
import type { Pack } from '../formats/index.ts';
import type { GameView } from '../ui/index.ts';

/** A game's rules, with the reader of its packs. */
export interface Headless {
  readonly game: Game;
  /** `shipped` is the game's own pack, which has the art and sound that `pack` lacks. */
  readPack(pack: Pack, problems: Problems, shipped: Pack): Promise<Contents>;
}

export type GameId = 'towers' | 'tactics';

export interface ShelfEntry {
  readonly id: GameId;
  readonly title: string;
  headless(): Promise<Headless>;
  /** Needs a browser. */
  view(): Promise<GameView>;
}

/** The one list of games. Nothing of a game is loaded until it is asked for. */
export const SHELF: readonly ShelfEntry[] = [
  {
    id: 'towers',
    title: 'Towers',
    headless: () => import('../games/towers/headless.ts'),
    view: () => import('../games/towers/view/index.tsx'),
  },
  {
    id: 'tactics',
    title: 'Tactics',
    headless: () => import('../games/tactics/headless.ts'),
    view: () => import('../games/tactics/view/index.tsx'),
  },
];

export function onShelf(id: string): ShelfEntry | undefined {
  return SHELF.find((entry) => entry.id === id);
}
