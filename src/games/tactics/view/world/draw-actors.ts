import { contains, widen } from 'gridwright/math';
import { ENEMY } from '../../rules/level.ts';
import { HEALTH_STEPS } from '../paintings.ts';
import { FOOT, type Frame } from './frame.ts';
import type { Actor } from './troupe.ts';

const LOW_HEALTH = 0xffe27a;
const WATCHED = 0xffb4e6;

/** `watched` are the foes whose reach is shown. */
export function drawActors(
  frame: Frame,
  actors: Iterable<Actor>,
  watched?: ReadonlySet<number>,
): void {
  const { battle, art, flat, standing, above, clock } = frame;
  const near = widen(frame.view, 2);
  for (const actor of actors) {
    if (!contains(near, actor.x, actor.y)) continue;
    const { id, side, acting, offset, alpha, isSpent, token } = actor;
    const [x, y] = [actor.x + 0.5, actor.y + FOOT];
    flat.draw(art.paintings.teams[side].base, x, y - 0.03, { alpha: alpha * (isSpent ? 0.55 : 1) });

    const figure = art.figureOf(battle.level, actor);
    const heading = { isLeft: actor.facesLeft, upright: acting && actor.upright };
    const { clip, time } = acting ?? { clip: 'idle', time: clock + id * 0.37 };
    const shown =
      isSpent && !acting
        ? figure && { picture: figure.grey, flip: actor.facesLeft }
        : figure?.at(clip, time, heading);
    const tint =
      actor.tint ?? (isSpent && !acting ? 0xc8c8d0 : watched?.has(id) ? WATCHED : undefined);
    if (shown)
      standing.draw(shown.picture, x + offset.x, y + offset.y, { flip: shown.flip, alpha, tint });

    drawHealth(frame, actor, actor.health, actor.fullHealth, side, alpha);
    // A crown is worn, and a letter is carried.
    const [right, up, scale] = token === 'icon-crown' ? [0, 1.16, 0.58] : [0.38, 0.12, 0.4];
    if (token)
      above.draw(art.still(token), x + right, y - up + 0.02 * Math.sin(3 * clock), {
        scale: art.still(token).isBitmap ? 0.5 : scale,
        alpha,
      });
  }
}

export function drawWallHealth(frame: Frame): void {
  const { level, state, width } = frame.battle;
  for (const wall of state.walls) {
    const whole = level.terrains[level.map.cells[wall.y * width + wall.x]].breaks?.health ?? 1;
    if (wall.health > 0) drawHealth(frame, wall, wall.health, whole, ENEMY, 1);
  }
}

function drawHealth(
  { art, above }: Frame,
  { x, y }: Pick<Actor, 'x' | 'y'>,
  health: number,
  full: number,
  side: number,
  alpha: number,
): void {
  const { bars, badge } = art.paintings.teams[side];
  const number = art.atlas.addLettering(String(health), health < 100 ? 0.3 : 0.2);
  above.draw(bars[Math.ceil(Math.min(1, health / full) * HEALTH_STEPS)], x + 0.62, y + 0.9, {
    alpha,
  });
  above.draw(badge, x + 0.21, y + 0.84, { alpha });
  above.draw(number, x + 0.21, y + 0.835, {
    alpha,
    tint: health <= full / 3 ? LOW_HEALTH : undefined,
  });
}
