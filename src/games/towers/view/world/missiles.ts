import { clamp, contains, length, lerp, type Point } from 'gridwright/math';
import { findEnemy } from '../../rules/enemies.ts';
import { TICKS_PER_SECOND } from '../../rules/level.ts';
import type { Shot } from '../../rules/state.ts';
import type { Frame } from './frame.ts';
import { drawRing } from './ranges.ts';
import { altitudeOf, muzzleHeight, muzzleOf } from './stance.ts';

/** In tiles: how high a shot ends, and how high its arc is for each tile of its flight. */
const FLIGHT = { arrow: { end: 0.3, arc: 0.08 }, ball: { end: 0, arc: 0.4 } };

/** How far a strike falls, in tiles. */
const FALL = { x: 3, y: 7 };

/** The rules move a shot over the ground. Its height and its arc are only drawn. */
export function drawMissiles(frame: Frame): void {
  const { battle, art, flat, above, view, fraction } = frame;
  for (const shot of battle.state.shots) {
    const { missile } = art.towers[shot.kind];
    if (!missile || !contains(view, shot.x, shot.y)) continue;
    const kind = battle.level.towers[shot.kind];
    const flown = length(shot.x - shot.fromX, shot.y - shot.fromY);
    const whole = flown + length(shot.toX - shot.x, shot.toY - shot.y);
    const progress = clamp(
      (flown - ((1 - fraction) * kind.speed) / TICKS_PER_SECOND) / whole,
      0,
      1,
    );

    const { end: usualEnd, arc } = FLIGHT[kind.shot === 'ball' ? 'ball' : 'arrow'];
    const end = usualEnd + altitudeOf(battle, findEnemy(battle.state.enemies, shot.target));
    const from = { x: shot.fromX, y: shot.fromY };
    const muzzle = muzzleOf(art, battle, from, shot.kind, { x: shot.toX, y: shot.toY });
    const start = muzzle ? -muzzle.y : muzzleHeight(art, battle, from, shot.kind);
    const inAir = (at: number): Point => {
      const { x, y } = overGround(shot, at);
      const height = lerp(start, end, at) + 4 * arc * whole * at * (1 - at);
      return { x: x + (muzzle?.x ?? 0) * (1 - at), y: y - height };
    };
    const { x, y } = inAir(progress);

    if (kind.shot === 'ball' && missile.isCrisp) above.draw(missile, x, y);
    else if (kind.shot === 'ball') {
      const shadow = overGround(shot, progress);
      flat.draw(art.disc, shadow.x, shadow.y, {
        scale: 0.15,
        stretch: 0.5,
        tint: 0x1d2a3a,
        alpha: 0.3,
      });
      for (const lag of [3, 2, 1]) {
        const trail = inAir(Math.max(0, progress - 0.06 * lag));
        above.draw(art.disc, trail.x, trail.y, {
          scale: 0.11 - 0.02 * lag,
          alpha: 0.5 - 0.12 * lag,
        });
      }
      above.draw(missile, x, y);
    } else {
      const next = inAir(progress + 0.01);
      above.draw(missile, x, y, { rotation: Math.atan2(next.y - y, next.x - x) });
    }
  }
}

/** A strike falls from the sky onto the ring that it will hit. */
export function drawStrikes(frame: Frame): void {
  const { battle, art, above, fraction } = frame;
  for (const cast of battle.state.casts) {
    const { missile } = art.spells[cast.spell];
    if (!missile) continue;
    const { delay, radius } = battle.level.spells[cast.spell];
    const left = clamp((cast.wait - fraction) / delay, 0, 1);
    drawRing(frame, cast, radius, 0xff9466);
    above.draw(missile, cast.x + 0.5 - FALL.x * left, cast.y + 0.3 - FALL.y * left, {
      rotation: Math.atan2(FALL.y, FALL.x),
      scale: 1.4,
      alpha: Math.min(1, 5 * (1 - left) + 0.2),
    });
  }
}

function overGround({ fromX, fromY, toX, toY }: Shot, progress: number): Point {
  return { x: lerp(fromX, toX, progress), y: lerp(fromY, toY, progress) };
}
