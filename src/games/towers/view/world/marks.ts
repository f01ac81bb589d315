import type { Cell } from 'gridwright/grid';
import { isAidedBy } from '../../rules/banners.ts';
import { findEnemy } from '../../rules/enemies.ts';
import { isBanner } from '../../rules/kinds.ts';
import { refuseSite } from '../../rules/placement.ts';
import { GUARDED } from '../../rules/soldiers.ts';
import { refuseCast } from '../../rules/spells.ts';
import { refuseRally } from '../../rules/squads.ts';
import type { Tower } from '../../rules/state.ts';
import type { Tool } from '../tools.ts';
import type { Frame } from './frame.ts';
import { drawRange, drawRing } from './ranges.ts';
import { stanceOf } from './stance.ts';
import { FOOT } from './walkers.ts';
import { drawField, WayMarks } from './way-marks.ts';

/** What the player is pointing at, and thinking of. */
export interface Pointing {
  readonly tile?: Cell;
  /** The kind of tower that would stand there. */
  readonly plan?: number;
  /** What the next click would do there, besides building. */
  readonly tool?: Tool;
  /** The id of the enemy that is being looked at. */
  readonly enemy?: number;
  readonly showsField?: boolean;
  readonly showsLookout?: boolean;
}

const [PLAIN, PLANNED, REFUSED] = [0xffffff, 0xffe27a, 0xff7a68];

/** The cursor, ranges, the enemies' way, and what a tool would do. */
export class Marks {
  readonly #ways = new WayMarks();

  draw(frame: Frame, { tile, plan, tool, enemy, showsField }: Pointing): void {
    const isAiming = tool !== undefined && tool.type !== 'build';
    const isSite = tile !== undefined && !isAiming && !refuseSite(frame.battle, tile.x, tile.y);
    if (showsField) drawField(frame);
    this.#ways.draw(frame, isSite ? tile : undefined);
    if (enemy !== undefined) markEnemy(frame, enemy);

    if (tool?.type === 'rally') drawRallying(frame, tool.from, tile);
    else if (tile && tool?.type === 'cast') drawCasting(frame, tool.kind, tile);
    else if (tile) drawTile(frame, tile, isSite, plan);
  }
}

function drawTile(frame: Frame, tile: Cell, isSite: boolean, plan?: number): void {
  const { battle, art, flat, standing, above } = frame;
  const tower = battle.towerAt(tile.x, tile.y);
  if (tower) drawReach(frame, tower);
  if (plan !== undefined) {
    const kind = battle.level.towers[plan];
    const range = kind.range * (tower ? battle.aidOf(tower).reach : 1);
    drawRange(frame, tile, kind, range, tower ? PLANNED : isSite ? PLAIN : REFUSED);
    markAided(frame, tile, plan);
  }

  const hasGhost = plan !== undefined && !tower;
  const cursor =
    tower || (hasGhost && isSite) ? 'cursor-tower' : isSite ? 'cursor-build' : 'cursor-refused';
  (cursor === 'cursor-tower' ? flat : above).draw(art.things[cursor], tile.x + 0.5, tile.y + 0.5, {
    scale: 1.1,
  });
  if (!hasGhost) return;
  const stance = stanceOf(art, battle, tile, plan);
  standing.draw(art.towers[plan].portrait, stance.x, stance.y, {
    ...stance,
    alpha: isSite ? 0.75 : 0.4,
  });
}

function drawReach(frame: Frame, tower: Tower): void {
  const { battle, art, standing } = frame;
  drawRange(frame, tower, battle.level.towers[tower.kind], battle.rangeOf(tower), PLAIN);
  markAided(frame, tower, tower.kind);
  if (tower.squad) standing.draw(art.things.flag, tower.squad.x + 0.5, tower.squad.y + 0.5);
}

/** Shows which towers a banner on a tile strengthens. */
function markAided({ battle, art, above }: Frame, from: Cell, banner: number): void {
  const { towers } = battle.level;
  if (!isBanner(towers[banner])) return;
  for (const tower of battle.state.towers) {
    if (!isAidedBy(towers[banner], from, towers[tower.kind], tower)) continue;
    above.draw(art.things['mark-boost'], tower.x + 0.5, tower.y + 0.1, { scale: 1.5 });
  }
}

function drawRallying(frame: Frame, from: Cell, tile?: Cell): void {
  const { battle, art, above } = frame;
  const tower = battle.towerAt(from.x, from.y);
  if (tower) drawReach(frame, tower);
  if (!tower || !tile) return;
  const isRefused = refuseRally(battle, tower, [tile.x, tile.y]) !== undefined;
  if (!isRefused) drawRing(frame, tile, GUARDED, PLANNED);
  above.draw(art.things[isRefused ? 'cursor-refused' : 'flag'], tile.x + 0.5, tile.y + 0.5);
}

function drawCasting(frame: Frame, spell: number, tile: Cell): void {
  const { battle, art, above } = frame;
  const { name, effect, radius } = battle.level.spells[spell];
  const isRefused =
    refuseCast(battle, { type: 'cast', spell: name, at: [tile.x, tile.y] }) !== undefined;
  drawRing(frame, tile, effect === 'soldiers' ? GUARDED : radius, isRefused ? REFUSED : PLANNED);
  above.draw(
    isRefused ? art.things['cursor-refused'] : art.spells[spell].portrait,
    tile.x + 0.5,
    tile.y + 0.5,
    { alpha: 0.85 },
  );
}

function markEnemy({ battle, art, flat }: Frame, id: number): void {
  const { enemies } = battle.state;
  const enemy = findEnemy(enemies, id);
  if (enemy < 0) return;
  const scale = 0.3 + battle.level.units[enemies.kind[enemy]].size;
  flat.draw(art.ring, enemies.x[enemy], enemies.y[enemy] + FOOT, {
    scale,
    stretch: 0.5,
    tint: PLANNED,
  });
}
