import { contains } from 'gridwright/math';
import type { Tower } from '../../rules/state.ts';
import type { Art } from '../art.ts';
import { frostPose, turretPose } from '../poses.ts';
import type { Cover } from './cover.ts';
import type { Frame } from './frame.ts';

/** As large as they can be while a wall of towers still reads as single ones. */
export const TOWER_SCALE = 1.05;
/** From the top of its tile to where a tower stands. */
export const TOWER_FOOT = 0.68;
const RECOIL_TICKS = 8;
const RISE_SECONDS = 0.4;

/** How far above its tile's centre a tower shoots from. */
export function muzzleHeight(art: Art, kind: number): number {
  return -0.6 * art.towers[kind].portrait.box.y * TOWER_SCALE - 0.1;
}

export class Turrets {
  readonly #risenAt = new WeakMap<Tower, number>();

  /** Makes a tower spring up, as it does when it is built or upgraded. */
  raise(tower: Tower, clock: number): void {
    this.#risenAt.set(tower, clock);
  }

  draw({ battle, art, standing, view, time, clock, seconds, isCalm }: Frame, cover: Cover): void {
    for (const tower of battle.state.towers) {
      const x = tower.x + 0.5;
      const y = tower.y + TOWER_FOOT;
      if (!contains(view, x, y)) continue;

      const { shot, reload } = battle.level.towers[tower.kind];
      const { poses, portrait, tint } = art.towers[tower.kind];
      const recoils = tower.reload > Math.max(reload - RECOIL_TICKS, reload / 2);
      const pose =
        shot === 'frost' ? frostPose(time / 2 + x * 0.3, recoils) : turretPose(tower, recoils);
      const age = (clock - (this.#risenAt.get(tower) ?? -Infinity)) / RISE_SECONDS;
      standing.draw(poses[pose], x, y, {
        scale: TOWER_SCALE,
        stretch: age < 1 && !isCalm ? 1 - 0.6 * (1 - age) ** 2 * Math.cos(9 * age) : 1,
        alpha: cover.alphaOf(tower, x, y, portrait.box, TOWER_SCALE, seconds),
        tint,
      });
    }
  }
}
