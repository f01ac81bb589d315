import type { ComponentType } from 'preact';
import type { Game, PackContents, Play } from '../../core/index.ts';
import type { Pack } from '../../formats/index.ts';
import type { Workshop } from './workshop.ts';

/** What the page hands to a game's screen. */
export interface GameProps<Read extends PackContents = PackContents> {
  /** Its replays and saves carry this one's id. Two games may share their rules and their view. */
  readonly game: Game;
  readonly title: string;
  /** What the game's own reader made of `pack`. */
  readonly contents: Read;
  readonly pack: Pack;
  /** Shipped packs, the nearest first, for the art and sound that `pack` lacks. */
  readonly fallbacks: readonly Pack[];
  /** The pack's name in the store. */
  readonly saveKey: string;
  /** The parts of the address after the game's id. */
  readonly path: readonly string[];
  navigate(path: readonly string[], options?: { replace?: boolean }): void;
  /** Only under `gridwright play PACK`. There, `pack` stays the same while only figures change. */
  readonly workshop?: Workshop;
  /** Goes back to the shelf. A built site has none. */
  leave?(): void;
  /** Gives up, and has the page show why. */
  fail(error: unknown): void;
}

/** What the page hands to the screen of a replay. `path` is empty, and `navigate` leaves the replay. */
export interface WatchProps<Read extends PackContents = PackContents> extends GameProps<Read> {
  /** Verified, with its playhead at the start. Its level need not be one of `contents`. */
  readonly play: Play;
}

/** The module that shows a game. */
export interface GameView {
  readonly Screen: ComponentType<GameProps>;
  /** Shows a replay, and writes no save and no progress. */
  readonly Watch: ComponentType<WatchProps>;
}

/** The path that goes straight on with a play under way, without asking. */
export function continuePath({ level, mode }: { level: string; mode: string }): string[] {
  return [level, mode, 'continue'];
}
