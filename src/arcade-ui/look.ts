import type { ComponentType } from 'preact';
import type { ArcadeEvent, Controls, Input, Situation } from '../arcade/index.ts';
import type { Box } from '../math/index.ts';
import type { Action, PadButton, Stage } from '../stage/index.ts';
import type { GameProps, Host } from '../ui/index.ts';
import type { Language } from '../ui/internal.ts';
import type { PanelProps } from './panel.tsx';
import type { Scene } from './scene.ts';

type Direction = 'left' | 'right' | 'up' | 'down' | 'press';

/** How a control is worked, where that is not the usual way for its kind. */
export interface ControlBinding {
  /** By physical position, such as `KeyW`. An axis with `up` and `down` is upright. */
  readonly keys?: Partial<Record<Direction, readonly string[]>>;
  /** Which gamepad, from 0. The default is any. */
  readonly pad?: number;
  /** The default is the left one, but for a game's second `stick`. */
  readonly padStick?: 'left' | 'right';
  readonly padButtons?: readonly PadButton[];
  /** `own` is a stick or a button on a touch screen; `anywhere` makes a press on the field a button. */
  readonly touch?: 'own' | 'anywhere' | 'none';
  /** The part of the world in which a pointer counts, as for one of two players. */
  readonly area?: Box;
}

/** A figure in the bar. */
export interface Gauge {
  /** The key of its name among the words. `score`, `lives`, `time` and `wave` are there already. */
  readonly name: string;
  /** A number is shown whole. */
  readonly value: number | string;
  readonly picture?: string;
}

/**
 * Messages in ICU syntax, by language. What a language lacks comes from the English. The frame reads
 * `motto`, `how`, `won`, `lost`, `level.ID`, `mode.ID` and `key.CONTROL`.
 */
export type GameWords = { readonly en: Messages & Record<'motto' | 'how', string> } & {
  readonly [Other in Language]?: Messages;
};
type Messages = Readonly<Record<string, string>>;

/** All that an action game needs beside its rules and its pack. */
export interface ArcadeLook<World = unknown, Of extends Controls = Controls, Level = unknown> {
  /** The part of the world that is always seen, from (0, 0) unless it says. A window of another shape shows more round it. */
  readonly size: Pick<Box, 'width' | 'height'> & Partial<Box>;
  readonly words: GameWords;
  /** Up to two pictures, for either side of the title. */
  readonly crest?: readonly string[];
  readonly bindings?: { readonly [Name in keyof Of]?: ControlBinding };
  /** Turns what the player holds into what the rules are given, as under a camera that has swung round. */
  steer?(input: Input<Of>): Input<Of>;
  /** The figures in the bar. It is asked each frame. */
  gauges(world: World, situation: Situation<Level>): readonly Gauge[];
  /** Draws the world afresh each frame, from back to front. */
  draw(scene: Scene, world: World, situation: Situation<Level>): void;
  /** The effects of the events, by their types. */
  readonly on?: Readonly<
    Record<string, (scene: Scene, event: Required<ArcadeEvent>, world: World) => void>
  >;
  /** A cutscene before a level. The game waits for it, and the player may skip it. */
  opening?(scene: Scene, world: World, situation: Situation<Level>): Action | undefined;
  /**
   * Keeps the game in time with something other than the screen, such as a song. It is asked each frame,
   * and answers with the seconds that should have been played by now, or nothing if it does not know.
   */
  clock?(situation: Situation<Level>, isRunning: boolean): number | undefined;
  /** Buttons, dialogs or signs over the field, in a play and in a replay. */
  readonly Panel?: ComponentType<PanelProps<World, Of, Level>>;
  /** More buttons for the title's menu. */
  readonly Menu?: ComponentType;
  /** More rows for the settings. */
  readonly Settings?: ComponentType;
}

/** What a look may load its own things from. All of it lasts until `signal` aborts. */
export interface Kit extends Pick<GameProps, 'pack' | 'fallbacks' | 'saveKey' | 'fail'> {
  readonly host: Host;
  readonly stage: Stage;
  readonly signal: AbortSignal;
}
