import { type Cell, type FlowField, HEADING_X, HEADING_Y, NO_HEADING } from 'gridwright/grid';
import { contains, lerp } from 'gridwright/math';
import type { Battle } from '../../rules/battle.ts';
import { refuseSite } from '../../rules/placement.ts';
import { waysThrough } from '../../rules/way.ts';
import type { Frame } from './frame.ts';
import { stanceOf } from './stance.ts';

/** What the player is pointing at, and thinking of. */
export interface Pointing {
  readonly tile?: Cell;
  /** The kind of tower that would stand there. */
  readonly plan?: number;
  readonly showsField?: boolean;
  readonly showsLookout?: boolean;
}

const DASH_SPACING = 0.45;
const PLANNED = 0xffe27a;

/** The cursor, range rings, the enemies' way, and the field's arrows. */
export class Marks {
  readonly #present = new WayCache();
  readonly #planned = new WayCache();

  draw(frame: Frame, { tile, plan, showsField }: Pointing): void {
    const { battle, art, flat, standing, above } = frame;
    const { state, level } = battle;
    const tower = tile && battle.towerAt(tile.x, tile.y);
    const isSite = tile !== undefined && !refuseSite(battle, tile.x, tile.y);

    if (showsField) drawField(frame);
    const isPlanning = isSite && state.mode === 'open';
    if (state.mode === 'open' || state.wave === 0 || state.towers.length === 0) {
      drawWays(frame, this.#present.ways(battle), 0xffffff, isPlanning ? 0.35 : 0.8);
    }
    if (isPlanning) drawWays(frame, this.#planned.ways(battle, tile), PLANNED, 1);
    if (!tile) return;

    const x = tile.x + 0.5;
    const y = tile.y + 0.5;
    if (tower) drawRange(frame, x, y, level.towers[tower.kind].range, 0xffffff);
    if (plan !== undefined)
      drawRange(frame, x, y, level.towers[plan].range, tower ? PLANNED : 0xffffff);

    const hasGhost = plan !== undefined && !tower;
    const cursor = tower || hasGhost ? 'cursor-tower' : isSite ? 'cursor-build' : 'cursor-refused';
    (cursor === 'cursor-tower' ? flat : above).draw(art.things[cursor], x, y, { scale: 1.1 });
    if (hasGhost) {
      const stance = stanceOf(art, battle, tile, plan);
      standing.draw(art.towers[plan].portrait, stance.x, stance.y, { ...stance, alpha: 0.75 });
    }
  }
}

/** The ways from the lairs, searched again only when the field or the planned site has changed. */
class WayCache {
  #last: { field: FlowField; site: string; ways: Cell[][] } | undefined;

  ways(battle: Battle, tile?: Cell): Cell[][] {
    const { field } = battle;
    const site = JSON.stringify(tile ?? null);
    if (this.#last?.field !== field || this.#last.site !== site) {
      const planned = tile ? battle.fieldWithTower(tile.x, tile.y) : field;
      this.#last = { field, site, ways: waysThrough(planned, battle.level.map) };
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

function drawRange(
  { art, flat, view, clock, isCalm }: Frame,
  x: number,
  y: number,
  range: number,
  tint: number,
): void {
  flat.draw(art.disc, x, y, { scale: range, alpha: 0.16, tint });
  const dashes = Math.max(8, Math.round((2 * Math.PI * range) / DASH_SPACING));
  const drift = isCalm ? 0 : (clock * 0.25) / range;
  for (let dash = 0; dash < dashes; dash++) {
    const angle = drift + (2 * Math.PI * dash) / dashes;
    const [dashX, dashY] = [x + range * Math.cos(angle), y + range * Math.sin(angle)];
    if (contains(view, dashX, dashY))
      flat.draw(art.dash, dashX, dashY, { rotation: angle + Math.PI / 2, tint });
  }
}

function drawField({ battle: { field }, art, flat, view }: Frame): void {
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
