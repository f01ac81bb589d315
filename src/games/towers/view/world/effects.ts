import { type Point, randomBetween, seedRandom } from 'gridwright/math';
import { type Particle, Particles, type Picture } from 'gridwright/stage';
import type { Battle } from '../../rules/battle.ts';
import type { Event } from '../../rules/events.ts';
import type { Art } from '../art.ts';
import type { Frame } from './frame.ts';
import { Lightning } from './lightning.ts';
import { muzzleHeight } from './stance.ts';
import { FOOT } from './walkers.ts';

const SCORCH_SECONDS = 20;
const COLOUR = {
  dust: 0xf3dfb4,
  smoke: 0x6f6678,
  gold: 0xffd84d,
  harm: 0xff8a70,
  ice: 0xc9f3ff,
  life: 0x9df07a,
  curse: 0xb98aff,
};

/** What events look like. Nothing here is needed to know the state. */
export class Effects {
  readonly #art: Art;
  readonly #random = seedRandom(1);
  readonly #scorches = new Particles(60);
  readonly #ripples = new Particles(60);
  readonly #air = new Particles(500);
  readonly #lightning = new Lightning();

  constructor(art: Art) {
    this.#art = art;
  }

  show(event: Event, battle: Battle): void {
    const { things, units } = this.#art;
    switch (event.type) {
      case 'built':
      case 'upgraded':
        this.#scatter(event, things.puff, 8, 0.7, { tint: COLOUR.dust, scale: [0.4, 0.9] });
        if (event.type === 'built') break;
        this.#scatter(above(event, 0.8), things.spark, 10, 0.9, {
          tint: COLOUR.gold,
          hop: 0.4,
          spin: 2,
        });
        break;
      case 'sold':
        this.#scatter(above(event, 0.3), things.puff, 8, 0.6, {
          tint: COLOUR.dust,
          scale: [0.7, 1.2],
        });
        this.#scatter(event, things.coin, 4, 0.6, { hop: 0.9, life: 0.7, fade: 0.2 });
        this.#float(event, things.coin, `+${event.refund}`, COLOUR.gold);
        break;
      case 'fired':
        this.#muzzleSmoke(event, battle);
        break;
      case 'pulsed': {
        const { range } = battle.level.towers[event.tower];
        this.#ripple(event, range, COLOUR.ice);
        this.#scatter(event, things.spark, 7, range * 0.9, { life: 0.7, spin: 1.5 }, 1);
        break;
      }
      case 'zapped': {
        const top = above(event, 1.35 * muzzleHeight(this.#art, battle, event, event.tower));
        this.#lightning.add([top, ...event.through.map((link) => above(link, 0.35))]);
        for (const link of event.through) this.#impact(link, 0);
        break;
      }
      case 'landed': {
        const { splash, poison } = battle.level.towers[event.tower];
        if (poison > 0 && splash > 0) this.#wave(event, splash, things['mark-poison'], COLOUR.life);
        else this.#impact(event, splash);
        break;
      }
      case 'spell-landed': {
        const { effect, radius } = battle.level.spells[event.spell];
        if (effect === 'strike') this.#impact(event, radius);
        else if (effect === 'heal') this.#wave(event, radius, things['mark-heal'], COLOUR.life);
        else this.#wave(event, 0.9, things.puff, COLOUR.dust);
        break;
      }
      case 'healed':
        this.#wave(event, battle.level.units[event.unit].reach, things['mark-heal'], COLOUR.life);
        break;
      case 'dazed':
        this.#wave(event, battle.level.units[event.unit].reach, things.snowflake, COLOUR.ice);
        break;
      case 'summoned':
        this.#wave(event, 1.1, things.skull, COLOUR.curse);
        break;
      case 'shielded':
        this.#air.add({
          ...above(event, 0.4),
          picture: things['mark-shield'],
          life: 0.3,
          scale: [1, 2.2],
          alpha: 0.9,
        });
        break;
      case 'clashed':
        this.#impact(event, 0);
        break;
      case 'rallied':
        this.#ripple(event, 1, COLOUR.gold);
        this.#air.add({ ...at(event), picture: things.flag, life: 1, fade: 0.3 });
        break;
      case 'soldier-fell':
        this.#scatter(above(event, 0.2), things.puff, 5, 0.4, {
          tint: COLOUR.smoke,
          scale: [0.4, 0.8],
        });
        break;
      case 'killed': {
        const { portrait } = units[event.unit];
        const { bounty } = battle.level.units[event.unit];
        this.#air.add({
          x: event.x,
          y: event.y + FOOT,
          picture: portrait,
          life: 0.55,
          scale: [1, 0.8],
          spin: -1.4,
          hop: 0.15,
          fade: 0.5,
        });
        this.#scatter(above(event, 0.2), things.puff, 5, 0.4, { scale: [0.4, 0.8] });
        if (bounty > 0) this.#float(event, things.coin, `+${bounty}`, COLOUR.gold);
        break;
      }
      case 'leaked':
      case 'struck':
        this.#scatter(event, things.puff, 6, 0.6, { tint: COLOUR.smoke, scale: [0.5, 1.1] });
        this.#float(event, things.heart, `-${event.harm}`, COLOUR.harm);
        break;
    }
  }

  clear(): void {
    for (const effect of [this.#scorches, this.#ripples, this.#air, this.#lightning])
      effect.clear();
  }

  /** Scorch marks age with the battle. The rest play out in a pause too, where building goes on. */
  drawFlat({ flat, seconds }: Frame, battleSeconds: number): void {
    this.#scorches.draw(flat, battleSeconds);
    this.#ripples.draw(flat, Math.max(seconds, battleSeconds));
  }

  drawAbove(frame: Frame, battleSeconds: number): void {
    this.#lightning.draw(frame, Math.max(frame.seconds, battleSeconds));
    this.#air.draw(frame.above, Math.max(frame.seconds, battleSeconds));
  }

  #ripple(from: Point, radius: number, tint: number): void {
    this.#ripples.add({
      ...at(from),
      picture: this.#art.ring,
      life: 0.7,
      scale: [0.3, radius],
      tint,
      alpha: 0.8,
    });
  }

  /** A ripple that carries some small pictures outwards. */
  #wave(from: Point, radius: number, picture: Picture, tint: number): void {
    this.#ripple(from, radius, tint);
    this.#scatter(from, picture, 6, radius * 0.8, { life: 0.8, hop: 0.35, scale: [0.5, 0.9] }, 1);
  }

  #muzzleSmoke(from: Point & { tower: number }, battle: Battle): void {
    const tower = battle.towerAt(Math.floor(from.x), Math.floor(from.y));
    if (!tower || battle.level.towers[from.tower].shot !== 'ball') return;
    const muzzle = {
      x: from.x + (tower.aimX < 0 ? -0.45 : 0.45),
      y: from.y - muzzleHeight(this.#art, battle, from, from.tower) - 0.2,
    };
    this.#scatter(muzzle, this.#art.things.puff, 3, 0.25, { scale: [0.3, 0.65], life: 0.45 });
  }

  #impact(where: Point, splash: number): void {
    const { things, ring } = this.#art;
    if (splash === 0) {
      this.#air.add({
        ...above(where, 0.3),
        picture: things.spark,
        life: 0.15,
        scale: [0.6, 1.4],
        spin: 1,
      });
      return;
    }
    const flip = this.#between(0, 1) < 0.5;
    this.#scorches.add({
      ...at(where),
      picture: things.scorch,
      life: SCORCH_SECONDS,
      fade: 1,
      alpha: 0.7,
      scale: [splash * 0.8, splash * 0.8],
      flip,
    });
    this.#ripples.add({
      ...at(where),
      picture: ring,
      life: 0.35,
      scale: [0.3, splash + 0.2],
      tint: COLOUR.dust,
    });
    this.#scatter(above(where, 0.55), things.puff, 3, 0.35, {
      tint: COLOUR.smoke,
      scale: [0.6, 1.3],
      life: 0.8,
      alpha: 0.8,
    });
    this.#air.add({
      ...above(where, 0.3),
      picture: things.burst,
      life: 0.32,
      scale: [0.3, splash],
      spin: flip ? 0.4 : -0.4,
      fade: 0.35,
    });
    this.#scatter(where, things.puff, 6, splash * 0.8, { scale: [0.3, 0.6] });
  }

  /** Sends some pictures outwards. `squash` flattens their ring to lie on the ground. */
  #scatter(
    from: Point,
    picture: Picture,
    count: number,
    reach: number,
    look: Partial<Particle>,
    squash = 0.55,
  ): void {
    for (let index = 0; index < count; index++) {
      const angle = (2 * Math.PI * (index + this.#between(0, 0.7))) / count;
      const distance = reach * this.#between(0.7, 1);
      const [dx, dy] = [Math.cos(angle) * distance, Math.sin(angle) * distance * squash];
      this.#air.add({ ...at(from), picture, dx, dy, life: this.#between(0.4, 0.6), ...look });
    }
  }

  /** An icon and a number that rise from a point. */
  #float(from: Point, icon: Picture, text: string, tint: number): void {
    const rise = { y: from.y - 0.7, dy: -0.7, life: 1.1, fade: 0.3 };
    const left = from.x - 0.15 * text.length;
    this.#air.add({ ...rise, x: left - 0.05, picture: icon, hop: 0.12 });
    [...text].forEach((glyph, index) => {
      const picture = this.#art.glyphs.get(glyph);
      if (picture) this.#air.add({ ...rise, x: left + 0.35 + 0.3 * index, picture, tint });
    });
  }

  #between(low: number, high: number): number {
    return randomBetween(this.#random, low, high);
  }
}

function at({ x, y }: Point): Point {
  return { x, y };
}

function above({ x, y }: Point, height: number): Point {
  return { x, y: y - height };
}
