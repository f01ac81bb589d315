import { contains } from 'gridwright/math';
import type { Tower } from '../../rules/state.ts';
import { frostPose, turretPose } from '../poses.ts';
import type { Cover } from './cover.ts';
import type { Frame } from './frame.ts';
import { stanceOf } from './stance.ts';

const RECOIL_TICKS = 8;
const RISE_SECONDS = 0.4;

export class Turrets {
  readonly #risenAt = new WeakMap<Tower, number>();

  /** Makes a tower spring up, as it does when it is built or upgraded. */
  raise(tower: Tower, clock: number): void {
    this.#risenAt.set(tower, clock);
  }

  draw({ battle, art, standing, view, time, clock, seconds, isCalm }: Frame, cover: Cover): void {
    for (const tower of battle.state.towers) {
      if (!contains(view, tower.x, tower.y)) continue;
      const { x, y, scale, stretch } = stanceOf(art, battle, tower, tower.kind);

      const { shot, reload } = battle.level.towers[tower.kind];
      const { poses, portrait } = art.towers[tower.kind];
      const recoils = tower.reload > Math.max(reload - RECOIL_TICKS, reload / 2);
      const pose =
        shot === 'frost' ? frostPose(time / 2 + x * 0.3, recoils) : turretPose(tower, recoils);
      const age = (clock - (this.#risenAt.get(tower) ?? -Infinity)) / RISE_SECONDS;
      const spring = age < 1 && !isCalm ? 1 - 0.6 * (1 - age) ** 2 * Math.cos(9 * age) : 1;
      const alpha = cover.alphaOf(tower, x, y, portrait.box, scale * stretch, seconds);
      standing.draw(poses[pose], x, y, { scale, stretch: stretch * spring, alpha });
    }
  }
}
