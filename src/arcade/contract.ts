import type {
  Appraiser,
  Game,
  Json,
  PackContents,
  Play,
  Problems,
  StandardSchema,
} from '../core/index.ts';
import type { Pack } from '../formats/index.ts';
import type { Point, Random } from '../math/index.ts';
import type { Command, Controls, Input } from './controls.ts';

export const HZ = 60;

/** Something that has happened. A view answers with effects, and plays the pack's sound of that name. */
export interface ArcadeEvent {
  readonly type: string;
  readonly at?: Point;
  readonly value?: number;
}

/** What is so of a play beside its world. */
export interface Situation<Level = unknown> {
  /** The level's data, which nothing may change. */
  readonly level: Level;
  readonly mode: string;
  /** The seconds played. */
  readonly time: number;
  /** The same in ticks. */
  readonly ticks: number;
}

/** What the rules are given at each sixtieth of a second. */
export interface Tick<Of extends Controls = Controls, Level = unknown> extends Situation<Level> {
  /** How the controls are held. */
  readonly input: Readonly<Input<Of>>;
  readonly random: Random;
  /** The length of a tick. */
  readonly seconds: number;
  /** Whether a button has gone down since the tick before, however briefly. */
  pressed(button: keyof Of & string): boolean;
  emit(type: string, at?: Point, value?: number): void;
}

/** An action game, without its picture. `World` is plain data, which `tick` changes in place. */
export interface ArcadeRules<World, Of extends Controls, Level = null> {
  readonly id: string;
  /** Raise it when the world's layout changes: older saves are then rebuilt from their log. The default is 1. */
  readonly version?: number;
  /**
   * Each level's data as JSON, by its name and in the order of play; or what reads those from the
   * game's pack. The default is one level, `1`.
   */
  readonly levels?:
    | Readonly<Record<string, Level>>
    | ((pack: Pack, problems: Problems) => Promise<Readonly<Record<string, Level>>>);
  /**
   * Replays and saves carry their level along. With this check of it, they still play once the level
   * has been edited. Levels from a pack need one.
   */
  readonly levelSchema?: StandardSchema<NoInfer<Level>>;
  /** The default is one mode, `normal`. */
  readonly modes?: readonly string[];
  readonly controls: Of;
  start(opening: { level: NoInfer<Level>; mode: string; random: Random }): World;
  tick(world: World, tick: Tick<Of, Level>): void;
  outcome(world: World, situation: Situation<Level>): 'won' | 'lost' | undefined;
  /** The higher the better. */
  score(world: World, situation: Situation<Level>): number;
  /** More figures for a result. The ending shows each number that the look has a word for. */
  summary?(world: World, situation: Situation<Level>): Readonly<Record<string, Json>>;
  /** What of the world a replay is checked by, if not all: leave out what a library may lay out anew. */
  digest?(world: World): unknown;
  /** How a computer player would hold the controls now. It must leave the world as it is. */
  bot(world: World, situation: Situation<Level>): Partial<Input<Of>>;
}

export interface ArcadeState<World> {
  readonly world: World;
  readonly mode: string;
  readonly random: Random;
  readonly input: Input;
  pressed: string[];
  ticks: number;
}

export interface Setup {
  readonly mode: string;
}

/** What `arcadeGame` makes. Its own `levels` are empty if they come from a pack. */
export interface ArcadeGame<World = unknown, Of extends Controls = Controls, Level = unknown>
  extends Game<Level, Setup, ArcadeState<World>, Command, ArcadeEvent>,
    PackContents<Level> {
  readonly controls: Of;
  readonly appraiser: Appraiser;
  score(world: World, situation: Situation<Level>): number;
  readPack(pack: Pack, problems: Problems): Promise<PackContents<Level>>;
}

export type ArcadePlay = Play<unknown, Setup, ArcadeState<unknown>, Command, ArcadeEvent>;

export function situationOf<Level>(
  level: Level,
  { mode, ticks }: ArcadeState<unknown>,
): Situation<Level> {
  return { level, mode, ticks, time: ticks / HZ };
}

export function scoreOf({ match }: Pick<Play, 'match'>): number {
  return Object(match.rules.summary(match.state)).score;
}
