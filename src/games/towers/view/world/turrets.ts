import { contains } from 'gridwright/math';
import { NO_AID } from '../../rules/banners.ts';
import { hasMissile } from '../../rules/kinds.ts';
import { TICKS_PER_SECOND } from '../../rules/level.ts';
import type { Tower } from '../../rules/state.ts';
import { headingOf } from '../figure.ts';
import { floatPose, turretPose } from '../poses.ts';
import type { Cover } from './cover.ts';
import type { Frame } from './frame.ts';
import { stanceOf } from './stance.ts';

const RECOIL_TICKS = 8;
const RISE_SECONDS = 0.4;
const [DAZED, BEING_SOLD] = [0x8fc8ff, 0x9a9090];

export class Turrets {
  readonly #risenAt = new WeakMap<Tower, number>();

  /** Makes a tower spring up, as it does when it is built or upgraded. */
  raise(tower: Tower, clock: number): void {
    this.#risenAt.set(tower, clock);
  }

  draw(frame: Frame, cover: Cover): void {
    const { battle, art, standing, view, time, clock, seconds, isCalm } = frame;
    for (const tower of battle.state.towers) {
      if (!contains(view, tower.x, tower.y)) continue;
      const { x, y, scale, stretch } = stanceOf(art, battle, tower, tower.kind);

      const { shot, reload } = battle.level.towers[tower.kind];
      const { figure, portrait } = art.towers[tower.kind];
      const recoils = tower.reload > Math.max(reload - RECOIL_TICKS, reload / 2);
      const pose = hasMissile(shot)
        ? turretPose(tower, recoils)
        : floatPose(time / 2 + x * 0.3, recoils);
      const age = (clock - (this.#risenAt.get(tower) ?? -Infinity)) / RISE_SECONDS;
      const spring = age < 1 && !isCalm ? 1 - 0.6 * (1 - age) ** 2 * Math.cos(9 * age) : 1;
      const alpha = cover.alphaOf(tower, x, y, portrait.box, scale * stretch, seconds);
      const tint = tower.dazed > 0 ? DAZED : tower.sale > 0 ? BEING_SOLD : undefined;
      const sinceShot = (reload - tower.reload) / TICKS_PER_SECOND;
      const attacks = tower.reload > 0 && sinceShot < (figure.secondsOf('attack') ?? 0);
      const { picture, flip } = figure.show({
        ...headingOf(tower.aimX, tower.aimY),
        pose,
        action: attacks ? 'attack' : 'idle',
        seconds: attacks ? sinceShot : time + x * 0.3,
      });
      standing.draw(picture, x, y, { flip, scale, stretch: stretch * spring, alpha, tint });
      drawSigns(frame, tower);
    }
  }
}

/** What a tower is waiting for, and whether a neighbour strengthens it. */
function drawSigns({ battle, art, above, showsReloading }: Frame, tower: Tower): void {
  const { reload, shot } = battle.level.towers[tower.kind];
  const [x, y] = [tower.x + 0.5, tower.y + 0.5];
  const dial = (left: number) =>
    art.dials[Math.min(art.dials.length - 1, Math.floor((1 - left) * art.dials.length))];
  if (tower.sale > 0) {
    above.draw(dial(tower.sale / battle.level.sale), x, y - 0.3, { scale: 1.7, tint: 0xffd84d });
  } else if (tower.dazed > 0) {
    above.draw(art.things.snowflake, x, y - 0.5, { scale: 1.5 });
  } else if (showsReloading && shot !== 'none' && shot !== 'soldiers') {
    const tint = tower.reload > 0 ? 0xffd84d : 0x7dffb0;
    above.draw(dial(tower.reload / reload), x + 0.3, y + 0.3, { scale: 0.85, tint });
  }
  if (battle.aidOf(tower) !== NO_AID)
    above.draw(art.things['mark-boost'], x - 0.3, y + 0.3, { scale: 0.75 });
}
