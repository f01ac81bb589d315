import type { ComponentChildren } from 'preact';
import type { Situation } from '../../arcade/index.ts';
import { derived } from '../../core/index.ts';
import { prefersCalm } from '../../stage/index.ts';
import type { Scene } from '../scene.ts';
import { DragPanel, type Table } from './drag-panel.tsx';
import { Grip } from './grip.ts';
import type { DragLook, Layout } from './model.ts';
import { type Shown, Sliding } from './sliding.ts';

/** The two halves of drag and drop in a look. */
export interface Dragging<World, Level, Laid> {
  /** The look's `Panel`, or a part of it. */
  Panel(props: { scene: Scene }): ComponentChildren;
  /** Call it once in `draw`. It gives the layout, and as `shown` its items where they are now, from back to front. */
  arrange(scene: Scene, world: World, situation: Situation<Level>): Laid & { shown: Shown[] };
}

/**
 * Drag and drop onto targets, by mouse, finger, keys or gamepad, for a game with a `drop` control.
 * The rules hear only which item was dropped on which target, so the layout may suit the window.
 */
export function dragAndDrop<World, Level, Laid extends Layout>(
  look: DragLook<World, Level, Laid>,
): Dragging<World, Level, Laid> {
  const tableOf = derived((_: Scene) => {
    const table: Table = { grip: new Grip((deed) => table.onDeed?.(deed)) };
    const isCalm = prefersCalm();
    return { table, isCalm, sliding: new Sliding(), drawnAt: 0 };
  });
  return {
    Panel: ({ scene }) => <DragPanel look={look} table={tableOf(scene).table} />,
    arrange(scene, world, situation) {
      const own = tableOf(scene);
      const { table, sliding, isCalm, drawnAt } = own;
      const layout = look.layOut(world, table.room?.() ?? scene.view, situation);
      table.grip.layout = layout;
      // By the page's clock, as things slide home in a game that stands still too.
      own.drawnAt = performance.now() / 1000;
      const seconds = isCalm ? Number.POSITIVE_INFINITY : own.drawnAt - drawnAt;
      return { ...layout, shown: sliding.advance(table.grip, seconds) };
    },
  };
}
