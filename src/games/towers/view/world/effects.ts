import type { Point } from 'gridwright/math';
import type { Battle } from '../../rules/battle.ts';
import type { Event } from '../../rules/events.ts';
import type { Art } from '../art.ts';
import type { Figure } from '../figure.ts';
import { above, at, COLOUR, type Flourishes } from './flourishes.ts';
import { muzzleHeight, muzzleOf } from './stance.ts';
import { FOOT } from './walkers.ts';

const FADE_SECONDS = 0.25;

/** What each event looks like. Nothing here is needed to know the state. */
export function showEvent(show: Flourishes, art: Art, battle: Battle, event: Event): void {
  const { things, units } = art;
  switch (event.type) {
    case 'built':
    case 'upgraded':
      show.scatter(event, things.puff, 8, 0.7, { tints: [COLOUR.dust], size: 0.4, growth: 2.2 });
      if (event.type === 'built') break;
      show.scatter(above(event, 0.8), things.spark, 10, 0.9, {
        tints: [COLOUR.gold],
        hop: 0.4,
        spin: 2,
      });
      break;
    case 'sold':
      show.scatter(above(event, 0.3), things.puff, 8, 0.6, {
        tints: [COLOUR.dust],
        size: 0.7,
        growth: 1.7,
      });
      show.scatter(event, things.coin, 4, 0.6, { hop: 0.9, life: 0.7, fade: 0.2 });
      show.float(event, things.coin, `+${event.refund}`, COLOUR.gold);
      break;
    case 'fired':
      muzzleSmoke(show, art, battle, event);
      break;
    case 'pulsed': {
      const { range } = battle.level.towers[event.tower];
      show.ripple(event, range, COLOUR.ice);
      show.scatter(event, things.spark, 7, range * 0.9, { life: 0.7, spin: 1.5, squash: 1 });
      break;
    }
    case 'zapped': {
      const muzzle = muzzleOf(art, battle, event, event.tower, event.through[0] ?? event);
      const top = muzzle
        ? { x: event.x + muzzle.x, y: event.y + muzzle.y }
        : above(event, 1.35 * muzzleHeight(art, battle, event, event.tower));
      show.lightning.add([top, ...event.through.map((link) => above(link, 0.35))]);
      for (const link of event.through) show.impact(link, 0);
      break;
    }
    case 'landed': {
      const { splash, poison } = battle.level.towers[event.tower];
      if (poison > 0 && splash > 0) show.wave(event, splash, things['mark-poison'], COLOUR.life);
      else show.impact(event, splash);
      break;
    }
    case 'spell-landed': {
      const { effect, radius } = battle.level.spells[event.spell];
      if (effect === 'strike') show.impact(event, radius);
      else if (effect === 'heal') show.wave(event, radius, things['mark-heal'], COLOUR.life);
      else show.wave(event, 0.9, things.puff, COLOUR.dust);
      break;
    }
    case 'healed':
      show.wave(event, battle.level.units[event.unit].reach, things['mark-heal'], COLOUR.life);
      break;
    case 'dazed':
      show.wave(event, battle.level.units[event.unit].reach, things.snowflake, COLOUR.ice);
      break;
    case 'summoned':
      show.wave(event, 1.1, things.skull, COLOUR.curse);
      break;
    case 'shielded':
      show.air.add({
        ...above(event, 0.4),
        picture: things['mark-shield'],
        life: 0.3,
        scale: [1, 2.2],
        alpha: 0.9,
      });
      break;
    case 'clashed':
      show.impact(event, 0);
      break;
    case 'rallied':
      show.ripple(event, 1, COLOUR.gold);
      show.air.add({ ...at(event), picture: things.flag, life: 1, fade: 0.3 });
      break;
    case 'soldier-fell':
      show.scatter(above(event, 0.2), things.puff, 5, 0.4, {
        tints: [COLOUR.smoke],
        size: 0.4,
        growth: 2,
      });
      break;
    case 'killed': {
      const { bounty } = battle.level.units[event.unit];
      showDeath(show, art, units[event.unit], event);
      if (bounty > 0) show.float(event, things.coin, `+${bounty}`, COLOUR.gold);
      break;
    }
    case 'leaked':
    case 'struck':
      show.scatter(event, things.puff, 6, 0.6, { tints: [COLOUR.smoke], size: 0.5, growth: 2.2 });
      show.float(event, things.heart, `-${event.harm}`, COLOUR.harm);
      break;
  }
}

/** A figure plays its own death if it has one, and else tumbles in a puff of dust. */
function showDeath(show: Flourishes, art: Art, figure: Figure, where: Point): void {
  const foot = { x: where.x, y: where.y + FOOT };
  const dying = figure.secondsOf('die');
  if (dying === undefined) {
    const tumble = { life: 0.55, scale: [1, 0.8], spin: -1.4, hop: 0.15, fade: 0.5 } as const;
    show.air.add({ ...foot, ...tumble, picture: figure.portrait });
    show.scatter(above(where, 0.2), art.things.puff, 5, 0.4, { size: 0.4, growth: 2 });
    return;
  }
  // It rests on its last frame while it fades.
  const at = (seconds: number) =>
    figure.show({
      pose: 0,
      action: 'die',
      seconds: Math.min(seconds, dying - 0.001),
      isLeft: false,
    });
  const picture = { ...figure.portrait, after: (seconds: number) => at(seconds).picture };
  const life = dying + FADE_SECONDS;
  show.air.add({ ...foot, picture, flip: at(0).flip, life, fade: FADE_SECONDS / life });
}

function muzzleSmoke(
  show: Flourishes,
  art: Art,
  battle: Battle,
  from: Point & { tower: number },
): void {
  const tower = battle.towerAt(Math.floor(from.x), Math.floor(from.y));
  if (!tower || battle.level.towers[from.tower].shot !== 'ball') return;
  const aim = { x: from.x + tower.aimX, y: from.y + tower.aimY };
  const { x, y } = muzzleOf(art, battle, from, from.tower, aim) ?? {
    x: tower.aimX < 0 ? -0.45 : 0.45,
    y: -muzzleHeight(art, battle, from, from.tower) - 0.2,
  };
  const muzzle = { x: from.x + x, y: from.y + y };
  show.scatter(muzzle, art.things.puff, 3, 0.25, { size: 0.3, growth: 2.2, life: 0.45 });
}
