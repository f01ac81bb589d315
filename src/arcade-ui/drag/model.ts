import type { Drop, Situation } from '../../arcade/index.ts';
import type { Box, Point } from '../../math/index.ts';
import type { Translate } from '../../ui/index.ts';

/** A box about a centre, with the number by which a `drop` knows it. */
export interface DropSpot extends Point {
  readonly id: number;
  readonly width: number;
  readonly height: number;
}

/** Something that can be dragged, where it rests. */
export interface DragItem extends DropSpot {
  readonly angle?: number;
  /** It cannot be picked up now. */
  readonly isFixed?: boolean;
}

/** Where all things rest. The items are listed from back to front. */
export interface Layout {
  readonly items: readonly DragItem[];
  readonly targets: readonly DropSpot[];
}

/** What `dragAndDrop` has to know of a game. */
export interface DragLook<World, Level, Laid extends Layout = Layout> {
  /** `room` is the part of the world that the screen shows and its bars leave free. */
  layOut(world: World, room: Box, situation: Situation<Level>): Laid;
  /** For a screen reader. */
  nameOfItem(id: number, world: World, t: Translate<string>): string;
  nameOfTarget(id: number, world: World, t: Translate<string>): string;
  /** Why the rules will not take a drop, if they will not. It is shown at the target, and read out. */
  refusal(drop: Drop, world: World, t: Translate<string>): string | undefined;
}
