import { type Cell, type FlowField, HEADING_X, HEADING_Y, NO_HEADING } from 'gridwright/grid';
import { contains, lerp } from 'gridwright/math';
import type { Battle } from '../../rules/battle.ts';
import { refuseSite } from '../../rules/placement.ts';
import { waysThrough } from '../../rules/way.ts';
import type { Frame } from './frame.ts';
import { TOWER_FOOT, TOWER_SCALE } from './turrets.ts';

/** What the player is pointing at, and thinking of. */
export interface Pointing {
  readonly tile?: Cell;
  /** The kind of tower that would stand there. */
  readonly plan?: number;
  readonly showsField?: boolean;
}

const DASH_SPACING = 0.45;
const PLANNED = 0xffe27a;

/** The cursor, range rings, the enemies' way, and the field's arrows. */
export class Marks {
  #ways: { field: FlowField; site: string; ways: Cell[][] } | undefined;

  draw(frame: Frame, { tile, plan, showsField }: Pointing): void {
    const { battle, art, flat, standing, above } = frame;
    const { state, level } = battle;
    const tower = tile && battle.towerAt(tile.x, tile.y);
    const isSite = tile !== undefined && !refuseSite(battle, tile.x, tile.y);

    if (showsField) drawField(frame);
    if (state.mode === 'open' || state.wave === 0) this.#drawWays(frame, isSite ? tile : undefined);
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
      const { portrait, tint } = art.towers[plan];
      standing.draw(portrait, x, tile.y + TOWER_FOOT, { scale: TOWER_SCALE, alpha: 0.75, tint });
    }
  }

  /** The way as it is, or brighter, as a tower on `site` would make it. */
  #drawWays({ battle, art, flat, view, clock, isCalm }: Frame, site: Cell | undefined): void {
    const isPlanning = site !== undefined && battle.state.mode === 'open';
    const ways = this.#waysWith(battle, isPlanning ? site : undefined);
    const crawl = isCalm ? 0.5 : (clock * 0.8) % 1;
    const alpha = isPlanning ? 0.95 : battle.state.wave === 0 ? 0.85 : 0.55;

    const drawn = new Set<number>();
    for (const way of ways) {
      for (let step = 1; step < way.length; step++) {
        const [from, to] = [way[step - 1], way[step]];
        // Ways that have met go on together.
        if (drawn.size === drawn.add(from.y * battle.width + from.x).size) break;
        if (!contains(view, from.x, from.y)) continue;
        flat.draw(
          art.things.chevron,
          lerp(from.x, to.x, crawl) + 0.5,
          lerp(from.y, to.y, crawl) + 0.5,
          {
            rotation: Math.atan2(to.y - from.y, to.x - from.x),
            tint: isPlanning ? PLANNED : 0xffffff,
            alpha,
          },
        );
      }
    }
  }

  #waysWith(battle: Battle, tile: Cell | undefined): Cell[][] {
    const { field } = battle;
    const site = JSON.stringify(tile ?? null);
    if (this.#ways?.field !== field || this.#ways.site !== site) {
      const planned = tile ? battle.fieldWithTower(tile.x, tile.y) : field;
      this.#ways = { field, site, ways: waysThrough(planned, battle.level.map) };
    }
    return this.#ways.ways;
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
      flat.draw(
        art.things['shot-arrow'],
        x + 0.5 + 0.2 * Math.cos(rotation),
        y + 0.5 + 0.2 * Math.sin(rotation),
        { rotation },
      );
    }
  }
}
