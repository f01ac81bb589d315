import type { Box } from '../math/index.ts';
import type { Painter } from '../stage/index.ts';
import { paintScree, paintWoodFloor } from './floor.ts';
import { paintGrowth, paintTurf } from './grass.ts';
import { MEADOW } from './meadow.ts';
import type { Palette } from './palette.ts';
import type { Ground, LandPlan } from './plan.ts';
import { paintPonds } from './ponds.ts';
import type { Prop } from './prop.ts';
import { paintRoad } from './road.ts';
import type { TreePicture } from './trees.ts';
import { treeOn } from './woods.ts';

const LEAST_APRON = 4;
const LEAST_WIDTH = 32;
const LEAST_HEIGHT = 20;

/**
 * Meadows, roads, ponds and woods, drawn from any grid of tiles. Each spot depends only on the
 * tiles near it, so a map of any size costs nothing until it is looked at.
 *
 * @example
 * const groundAt = (x, y) => (x < 0 || x > 7 || y < 0 || y > 5 ? 'wilds' : 'grass');
 * const countryside = new Countryside({ width: 8, height: 6, green: 0x8dba4c, groundAt });
 * const ground = new PaintedGround((context, area) => countryside.paint(context, area), signal);
 */
export class Countryside {
  readonly plan: LandPlan;
  readonly palette: Palette;

  constructor(plan: LandPlan) {
    this.plan = plan;
    this.palette = plan.palette ?? MEADOW;
  }

  /** The ground of a tile, at any distance from the map. */
  at(x: number, y: number): Ground {
    return this.plan.groundAt(x, y);
  }

  /** Whether this is grass, road or yard. */
  isOpen(x: number, y: number): boolean {
    const ground = this.at(x, y);
    return ground === 'grass' || ground === 'road' || ground === 'yard';
  }

  /** Whether this is tree, pine or wilds. */
  isWooded(x: number, y: number): boolean {
    const ground = this.at(x, y);
    return ground === 'tree' || ground === 'pine' || ground === 'wilds';
  }

  /** @internal */
  isTrodden(x: number, y: number): boolean {
    const ground = this.at(x, y);
    return ground === 'road' || ground === 'yard' || (this.plan.hasRoadUnder?.(x, y) ?? false);
  }

  /** The distance to the nearest open tile or water, or `most` if that is less. */
  depth(x: number, y: number, most: number): number {
    let nearest = most * most;
    const reach = Math.ceil(most) - 1;
    for (let dy = -reach; dy <= reach; dy++) {
      for (let dx = -reach; dx <= reach; dx++) {
        const squared = dx * dx + dy * dy;
        if (squared >= nearest || this.isWooded(x + dx, y + dy)) continue;
        if (this.at(x + dx, y + dy) !== 'rock') nearest = squared;
      }
    }
    return Math.sqrt(nearest);
  }

  /** Moves a foot back on its tile, if it would stand just in front of a landmark. */
  behindLandmark(column: number, footY: number): number {
    const row = Math.floor(footY);
    const landmark = this.plan.landmarkBy?.(column, row);
    if (!landmark || Math.floor(landmark.y) !== row) return footY;
    return Math.max(row, Math.min(footY, landmark.y - 0.05));
  }

  /** The map and as much of its surroundings as a camera should show. */
  get bounds(): Box {
    const { width, height } = this.plan;
    const side = Math.max(LEAST_APRON, Math.ceil((LEAST_WIDTH - width) / 2));
    const top = Math.max(LEAST_APRON, Math.ceil((LEAST_HEIGHT - height) / 2));
    return { x: -side, y: -top, width: width + 2 * side, height: height + 2 * top };
  }

  /**
   * Paints everything flat in an area, opaquely and nothing outside it, on a context scaled to one
   * unit a tile. A spot looks the same in every area that holds it. A game adds its own ground in
   * `onRoad`, which is clipped to the roads, and in `onTop`.
   */
  paint(
    context: CanvasRenderingContext2D,
    area: Box,
    { onRoad, onTop }: { onRoad?: Painter; onTop?: Painter } = {},
  ): void {
    context.save();
    context.beginPath();
    context.rect(area.x, area.y, area.width, area.height);
    context.clip();
    context.lineCap = 'round';
    context.lineJoin = 'round';
    paintTurf(context, this, area);
    paintWoodFloor(context, this, area);
    paintScree(context, this, area);
    paintGrowth(context, this, area);
    paintRoad(context, this, area, onRoad);
    paintPonds(context, this, area);
    onTop?.(context, area);
    context.restore();
  }

  /** The tree whose foot is on a tile, if there is one. It is darker the deeper it stands. */
  treeOn(x: number, y: number): Prop<TreePicture> | undefined {
    return treeOn(this, x, y);
  }
}
