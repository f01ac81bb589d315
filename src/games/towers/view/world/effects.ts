import type { Point } from 'gridwright/math';
import type { Battle } from '../../rules/battle.ts';
import type { Event } from '../../rules/events.ts';
import type { Art } from '../art.ts';
import { above, at, COLOUR, type Flourishes } from './flourishes.ts';
import { muzzleHeight } from './stance.ts';
import { FOOT } from './walkers.ts';

/** What each event looks like. Nothing here is needed to know the state. */
export function showEvent(show: Flourishes, art: Art, battle: Battle, event: Event): void {
  const { things, units } = art;
  switch (event.type) {
    case 'built':
    case 'upgraded':
      show.scatter(event, things.puff, 8, 0.7, { tint: COLOUR.dust, scale: [0.4, 0.9] });
      if (event.type === 'built') break;
      show.scatter(above(event, 0.8), things.spark, 10, 0.9, {
        tint: COLOUR.gold,
        hop: 0.4,
        spin: 2,
      });
      break;
    case 'sold':
      show.scatter(above(event, 0.3), things.puff, 8, 0.6, {
        tint: COLOUR.dust,
        scale: [0.7, 1.2],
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
      show.scatter(event, things.spark, 7, range * 0.9, { life: 0.7, spin: 1.5 }, 1);
      break;
    }
    case 'zapped': {
      const top = above(event, 1.35 * muzzleHeight(art, battle, event, event.tower));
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
        tint: COLOUR.smoke,
        scale: [0.4, 0.8],
      });
      break;
    case 'killed': {
      const { portrait } = units[event.unit];
      const { bounty } = battle.level.units[event.unit];
      show.air.add({
        x: event.x,
        y: event.y + FOOT,
        picture: portrait,
        life: 0.55,
        scale: [1, 0.8],
        spin: -1.4,
        hop: 0.15,
        fade: 0.5,
      });
      show.scatter(above(event, 0.2), things.puff, 5, 0.4, { scale: [0.4, 0.8] });
      if (bounty > 0) show.float(event, things.coin, `+${bounty}`, COLOUR.gold);
      break;
    }
    case 'leaked':
    case 'struck':
      show.scatter(event, things.puff, 6, 0.6, { tint: COLOUR.smoke, scale: [0.5, 1.1] });
      show.float(event, things.heart, `-${event.harm}`, COLOUR.harm);
      break;
  }
}

function muzzleSmoke(
  show: Flourishes,
  art: Art,
  battle: Battle,
  from: Point & { tower: number },
): void {
  const tower = battle.towerAt(Math.floor(from.x), Math.floor(from.y));
  if (!tower || battle.level.towers[from.tower].shot !== 'ball') return;
  const muzzle = {
    x: from.x + (tower.aimX < 0 ? -0.45 : 0.45),
    y: from.y - muzzleHeight(art, battle, from, from.tower) - 0.2,
  };
  show.scatter(muzzle, art.things.puff, 3, 0.25, { scale: [0.3, 0.65], life: 0.45 });
}
