import { type Cell, type FlowField, HEADING_X, HEADING_Y, NO_HEADING } from 'gridwright/grid';
import { contains, lerp } from 'gridwright/math';
import { SHORTCUT } from '../../rules/figures.ts';
import type { LevelMap } from '../../rules/level.ts';
import { type Ways, waysThrough } from '../../rules/ways.ts';
import { comingWaves } from '../coming-waves.ts';
import type { Frame } from './frame.ts';

const [PRESENT, PLANNED, ACROSS_GRASS] = [0xffffff, 0xffe27a, 0xffa9e6];

/** The enemies' way while that is news, and the way that a tower on a site would cause. */
export class WayMarks {
  readonly #road = new WayCache();
  readonly #maze = new WayCache();
  readonly #planned = new WayCache();

  draw(frame: Frame, site?: Cell): void {
    const { state, level, ways, maze } = frame.battle;
    const isOpen = state.mode === 'open';
    if (!isOpen && (state.wave === 0 || state.towers.length === 0)) {
      drawWays(frame, this.#road.through(ways, level.map), PRESENT, 0.8);
    }
    if (!maze || !(isOpen || areShortcutsNear(frame))) return;
    drawWays(
      frame,
      this.#maze.through(maze, level.map),
      isOpen ? PRESENT : ACROSS_GRASS,
      site ? 0.35 : 0.8,
    );
    if (site) drawWays(frame, this.#planned.through(maze, level.map, site), PLANNED, 1);
  }
}

/** Whether enemies that cross the grass are about, or in the next wave. */
function areShortcutsNear({ battle }: Frame): boolean {
  const { state, figures } = battle;
  const { kind, count } = state.enemies;
  const takesShortcut = (unit: number) => figures.gaits[unit] === SHORTCUT;
  return (
    kind.subarray(0, count).some(takesShortcut) ||
    comingWaves(battle, 1).some(({ units }) => units.some(({ unit }) => takesShortcut(unit)))
  );
}

/** The ways from the lairs, searched again only when the field or the planned site has changed. */
class WayCache {
  #last: { field: FlowField; site: string; ways: Cell[][] } | undefined;

  through(ways: Ways, map: LevelMap, tile?: Cell): Cell[][] {
    const { field } = ways;
    const site = JSON.stringify(tile ?? null);
    if (this.#last?.field !== field || this.#last.site !== site) {
      const planned = tile ? ways.fieldWithTower(tile.x, tile.y) : field;
      this.#last = { field, site, ways: waysThrough(planned, map) };
    }
    return this.#last.ways;
  }
}

/** A trail of dashes and arrowheads that crawls towards the castle. */
function drawWays(
  { battle, art, flat, view, clock, isCalm }: Frame,
  ways: readonly Cell[][],
  tint: number,
  alpha: number,
): void {
  const crawl = isCalm ? 0.25 : (clock * 0.8) % 1;
  const drawn = new Set<number>();
  for (const way of ways) {
    for (let step = 1; step < way.length; step++) {
      const [from, to] = [way[step - 1], way[step]];
      const cell = from.y * battle.width + from.x;
      // Ways that have met go on together.
      if (drawn.has(cell)) break;
      drawn.add(cell);
      if (!contains(view, from.x, from.y)) continue;

      const look = { rotation: Math.atan2(to.y - from.y, to.x - from.x), scale: 1.25, tint, alpha };
      for (const [picture, along] of [
        [art.things.chevron, crawl],
        [art.dash, (crawl + 0.5) % 1],
      ] as const) {
        flat.draw(picture, lerp(from.x, to.x, along) + 0.5, lerp(from.y, to.y, along) + 0.5, look);
      }
    }
  }
}

export function drawField({ battle: { field }, art, flat, view }: Frame): void {
  for (
    let y = Math.max(0, Math.floor(view.y));
    y < Math.min(field.height, view.y + view.height);
    y++
  ) {
    for (
      let x = Math.max(0, Math.floor(view.x));
      x < Math.min(field.width, view.x + view.width);
      x++
    ) {
      const heading = field.headings[y * field.width + x];
      if (heading === NO_HEADING) continue;
      const rotation = Math.atan2(HEADING_Y[heading], HEADING_X[heading]);
      flat.draw(art.things.chevron, x + 0.5, y + 0.5, { rotation, tint: 0x9fe0ff });
    }
  }
}
