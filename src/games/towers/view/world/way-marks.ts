import { type Cell, type FlowField, HEADING_X, HEADING_Y, NO_HEADING } from 'gridwright/grid';
import { contains, lerp } from 'gridwright/math';
import { FLYING, SHORTCUT } from '../../rules/figures.ts';
import { nearestOf } from '../../rules/flight.ts';
import type { LevelMap } from '../../rules/level.ts';
import { type Ways, waysThrough } from '../../rules/ways.ts';
import { comingWaves } from '../coming-waves.ts';
import type { Frame } from './frame.ts';

const [PRESENT, PLANNED, ACROSS_GRASS, THROUGH_AIR] = [0xffffff, 0xffe27a, 0xff7ad9, 0xd9c2ff];
const ON_SNOW = 0x4a72d8;
const DOT_SPACING = 0.8;

/** The enemies' way while that is news, and the way that a tower on a site would cause. */
export class WayMarks {
  readonly #road = new WayCache();
  readonly #maze = new WayCache();
  readonly #planned = new WayCache();

  draw(frame: Frame, site?: Cell): void {
    const { state, level, ways, maze } = frame.battle;
    const present = frame.art.landscape === 'snow' ? ON_SNOW : PRESENT;
    const isOpen = state.mode === 'open';
    if (!isOpen && (state.wave === 0 || state.towers.length === 0)) {
      drawWays(frame, this.#road.through(ways, level.map), present, 0.8);
    }
    if (isNear(frame, FLYING)) drawFlights(frame);
    if (!maze || !(isOpen || isNear(frame, SHORTCUT))) return;
    drawWays(
      frame,
      this.#maze.through(maze, level.map),
      isOpen ? present : ACROSS_GRASS,
      site ? 0.35 : 0.8,
    );
    if (site) drawWays(frame, this.#planned.through(maze, level.map, site), PLANNED, 1);
  }
}

/** Whether enemies of a gait are about, or in the next wave. */
function isNear({ battle }: Frame, gait: number): boolean {
  const { state, figures } = battle;
  if (!figures.gaits.includes(gait)) return false;
  const { kind, count } = state.enemies;
  const hasGait = (unit: number) => figures.gaits[unit] === gait;
  return (
    kind.subarray(0, count).some(hasGait) ||
    comingWaves(battle, 1).some(({ units }) => units.some(({ unit }) => hasGait(unit)))
  );
}

/** A line of dots from each lair straight to the castle. */
function drawFlights({ battle, art, above, view, clock, isCalm }: Frame): void {
  const crawl = isCalm ? 0 : clock % 1;
  for (const [x, y] of battle.level.map.lairs) {
    const goal = nearestOf(battle.castle, x + 0.5, y + 0.5);
    const dots = Math.hypot(goal.x - x, goal.y - y) / DOT_SPACING;
    for (let dot = 1 + crawl; dot < dots - 1; dot++) {
      const [dotX, dotY] = [lerp(x, goal.x, dot / dots) + 0.5, lerp(y, goal.y, dot / dots) + 0.5];
      if (!contains(view, dotX, dotY)) continue;
      above.draw(art.disc, dotX, dotY, { scale: 0.11, tint: 0x2a1a5e, alpha: 0.55 });
      above.draw(art.disc, dotX, dotY, { scale: 0.07, tint: THROUGH_AIR });
    }
  }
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
