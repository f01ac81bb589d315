import { MEADOW } from './meadow.ts';
import type { Palette } from './palette.ts';
import type { Ground, LandPlan } from './plan.ts';

/** What follows from a plan about each tile and its surroundings. */
export class Survey {
  readonly plan: LandPlan;
  readonly palette: Palette;

  constructor(plan: LandPlan) {
    this.plan = plan;
    this.palette = plan.palette ?? MEADOW;
  }

  at(x: number, y: number): Ground {
    return this.plan.groundAt(x, y);
  }

  /** Whether this is grass, road or yard. */
  isOpen(x: number, y: number): boolean {
    const ground = this.at(x, y);
    return ground === 'grass' || ground === 'road' || ground === 'yard';
  }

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
}
