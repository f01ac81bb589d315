import { type Box, clamp, contains, type Point } from 'gridwright/math';
import type { Camera } from 'gridwright/stage';
import { wayLeft } from '../../rules/walk.ts';
import type { Frame } from './frame.ts';

/** In pixels: how far inside the screen a marker stays, clear of the bar, and its scale. */
const INSET = { side: 38, buttons: 90, above: 100, below: 100 };
/** Up to this width, a column of buttons stands at the right. */
const UPRIGHT_WIDTH = 512;
const PIXELS_A_TILE = 60;

/** While enemies are out of sight, a marker at the screen's edge points to the foremost of them. */
export function drawLookout({ battle, art, above }: Frame, { view, zoom, screen }: Camera): void {
  const enemy = foremostUnseen(battle, view);
  if (!enemy) return;

  const right = screen.width <= UPRIGHT_WIDTH ? INSET.buttons : INSET.side;
  const x = clamp(enemy.x, view.x + INSET.side / zoom, view.x + view.width - right / zoom);
  const y = clamp(enemy.y, view.y + INSET.above / zoom, view.y + view.height - INSET.below / zoom);
  const rotation = Math.atan2(enemy.y - y, enemy.x - x);
  const scale = PIXELS_A_TILE / zoom;
  above.draw(art.disc, x, y, { scale: 0.36 * scale, tint: 0x521a28 });
  above.draw(art.disc, x, y, { scale: 0.31 * scale, tint: 0xe0503c });
  above.draw(art.things.skull, x, y, { scale });
  above.draw(
    art.things.chevron,
    x + 0.46 * scale * Math.cos(rotation),
    y + 0.46 * scale * Math.sin(rotation),
    { scale, rotation },
  );
}

function foremostUnseen(battle: Frame['battle'], view: Box): Point | undefined {
  const { x, y, count } = battle.state.enemies;
  let foremost = -1;
  let least = Infinity;
  for (let enemy = 0; enemy < count; enemy++) {
    if (contains(view, x[enemy], y[enemy])) continue;
    const way = wayLeft(battle, enemy);
    if (way >= least) continue;
    foremost = enemy;
    least = way;
  }
  return foremost < 0 ? undefined : { x: x[foremost], y: y[foremost] };
}
