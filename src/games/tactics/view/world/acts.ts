import { type Cell, manhattan } from 'gridwright/grid';
import { lerp, type Point } from 'gridwright/math';
import { type Action, during, type Picture, wait } from 'gridwright/stage';
import type { Occasion } from '../../pack/lore.ts';
import type { Battle } from '../../rules/battle.ts';
import type { Event, Healed, Struck, Who } from '../../rules/events.ts';
import { figureOf } from '../../rules/figures.ts';
import { GROWING, PLAYER } from '../../rules/level.ts';
import type { Art } from '../art.ts';
import { isSpell } from '../stand-ins.ts';
import type { Words } from '../words.ts';
import { type Effects, INK } from './effects.ts';
import { FOOT } from './frame.ts';
import type { Actor, Troupe } from './troupe.ts';

/** What the world tells the screen around it, each at the moment when it is shown. */
export interface Audience {
  words(): Words;
  sound(name: string): void;
  /** Returns whether the unit had something to say. */
  say(unit: Who, occasion: Occasion): boolean;
  turnBegan(side: number, round: number): void;
}

export interface Scene extends Audience {
  readonly battle: Battle;
  readonly art: Art;
  readonly troupe: Troupe;
  readonly effects: Effects;
  /** What the camera is to keep in sight, and who is in the middle of things. */
  focus?: Cell;
  lead?: number;
  missile?: Point & { readonly picture: Picture; readonly rotation: number };
}

type Act = Generator<Action, void>;

const SECONDS_A_STEP = 0.11;
/** From the top of a tile to where a shot flies. */
const CHEST = 0.3;
/** How far through an attack the blow lands. */
const STRIKES_AT = 0.55;

/** Shows one event. */
export function* actOf(scene: Scene, event: Event): Act {
  const { effects, troupe } = scene;
  if (event.type === 'turn-began') {
    for (const actor of troupe.actors) actor.isSpent = false;
    scene.turnBegan(event.side, event.round);
    yield wait(event.side === PLAYER ? 0.35 : 0.8);
  } else if (event.type === 'crumbled') {
    scene.sound('crumble');
    effects.scatter(event.at, 'chip', 12);
    effects.scatter(event.at, 'puff', 8);
    yield wait(0.15);
  } else if (event.type === 'arrived') yield* arrive(scene, event.unit);
  else if (event.type !== 'gave-up') {
    const actor = troupe.get(event.unit.id);
    if (actor) yield* actorsAct(scene, actor, event);
  }
}

function* actorsAct(scene: Scene, actor: Actor, event: Event): Act {
  const { effects, battle } = scene;
  const { t, titleOf } = scene.words();
  switch (event.type) {
    case 'walked':
      return yield* walk(scene, actor, event.path);
    case 'struck':
      return yield* strike(scene, actor, event);
    case 'healed':
      return yield* heal(scene, actor, event);
    case 'fell':
      return yield* fall(scene, actor, event.by);
    case 'pushed': {
      const from = { ...actor };
      scene.sound('push');
      effects.scatter(actor, 'puff', 3);
      return yield during(0.2, (share) => slide(actor, from, event.to, share));
    }
    case 'harmed':
      scene.focus = actor;
      actor.health = event.health;
      scene.sound('harm');
      effects.float(actor, `−${event.amount}`, INK.damage, 0.5);
      return yield during(0.4, (share) => flinch(actor, 0, share));
    case 'skill-used':
      scene.sound('skill');
      effects.float(actor, titleOf('skills', event.skill), INK.skill);
      return yield wait(0.45);
    case 'worn-out':
      scene.sound('worn-out');
      effects.float(
        actor,
        t('float.worn-out', { weapon: titleOf('weapons', event.weapon) }),
        INK.plain,
        0.3,
      );
      return yield wait(0.5);
    case 'learnt':
      effects.float(actor, t('float.experience', { points: event.points }), INK.skill, 0.28);
      return yield wait(0.2);
    case 'levelled': {
      const kind = battle.book.units.get(actor.type);
      yield wait(0.4);
      const fullHealth = figureOf(kind, event.to, 'health');
      const health = actor.health + fullHealth - actor.fullHealth;
      Object.assign(actor, { level: event.to, health, fullHealth });
      scene.lead = actor.id;
      scene.sound('level-up');
      effects.scatter(actor, 'icon-star', 8);
      effects.float(actor, t('float.level', { level: event.to }), INK.critical, 0.48);
      yield during(0.9, (share) => hop(actor, share));
      for (const figure of GROWING) {
        const gain = figureOf(kind, event.to, figure) - figureOf(kind, event.from, figure);
        if (gain === 0) continue;
        effects.float(actor, `${t(`figure.${figure}`)} +${gain}`, INK.critical, 0.42);
        yield wait(0.8);
      }
      return;
    }
    default:
  }
}

function* arrive(scene: Scene, { id }: Who): Act {
  const unit = scene.battle.state.units.find((one) => one.id === id);
  if (!unit) return;
  const actor = scene.troupe.enter(scene.battle, unit);
  actor.alpha = 0;
  scene.focus = actor;
  yield wait(0.2);
  scene.sound('arrive');
  scene.effects.scatter(actor, 'puff', 6);
  yield during(0.3, (alpha) => Object.assign(actor, { alpha }));
}

function* walk(scene: Scene, actor: Actor, path: readonly Cell[]): Act {
  scene.lead = actor.id;
  scene.focus = actor;
  for (const [index, to] of path.slice(1).entries()) {
    const from = path[index];
    face(actor, to);
    if (index % 2 === 0) scene.sound('step');
    yield during(SECONDS_A_STEP, (share) => {
      slide(actor, from, to, share);
      actor.acting = { clip: 'walk', time: (index + share) * SECONDS_A_STEP };
    });
  }
  actor.acting = undefined;
}

function* strike(scene: Scene, actor: Actor, blow: Struck): Act {
  const { art, effects, battle, troupe } = scene;
  const weapon = battle.book.weapons.get(blow.weapon);
  const target = blow.target && troupe.get(blow.target.id);
  const distance = manhattan(actor, blow.at);
  const flies = distance > 1 || isSpell(weapon);
  const [dx, dy] = [(blow.at.x - actor.x) / distance, (blow.at.y - actor.y) / distance];
  const reach = flies ? 0.06 : 0.38;
  const swing = (time: number, lunge: number) => {
    actor.acting = { clip: 'attack', time };
    actor.offset = { x: dx * reach * lunge, y: dy * reach * lunge };
  };
  scene.lead = actor.id;
  scene.focus = blow.at;
  face(actor, blow.at);
  if (target) face(target, actor);

  yield during(0.28, (share) => swing(STRIKES_AT * share, 3 * share * (share - 2 / 3)));
  scene.sound(isSpell(weapon) ? 'cast' : flies ? 'shoot' : 'swing');
  if (flies) {
    const picture = art.missileOf(weapon);
    const heading = { isLeft: actor.facesLeft, upright: actor.upright };
    const muzzle = art.figureOf(battle.level, actor)?.muzzle(heading);
    const from = { x: actor.x + (muzzle?.x ?? 0), y: actor.y + (muzzle ? FOOT + muzzle.y : CHEST) };
    const arc = isSpell(weapon) ? 0 : 0.15 * distance;
    yield during(0.1 + 0.06 * distance, (share) => {
      const x = lerp(from.x, blow.at.x, share) + 0.5;
      const y = lerp(from.y, blow.at.y + CHEST, share) - 4 * arc * share * (1 - share);
      const rotation = Math.atan2(dy * distance - 4 * arc * (1 - 2 * share), dx * distance);
      scene.missile = share < 1 ? { picture, x, y, rotation } : undefined;
    });
  }

  const { t } = scene.words();
  const isCritical = blow.result === 'critical' && blow.damage > 0;
  if (blow.result === 'miss') effects.float(blow.at, t('float.miss'), INK.plain, 0.42);
  else {
    effects.impact(blow.at, isCritical, flies ? undefined : { flip: actor.facesLeft });
    const text = isCritical ? `${blow.damage}!` : String(blow.damage);
    effects.float(blow.at, text, isCritical ? INK.critical : INK.damage, isCritical ? 0.8 : 0.58);
  }
  scene.sound(blow.result !== 'miss' && blow.damage === 0 ? 'blocked' : blow.result);
  if (target) target.health = blow.health;
  else effects.scatter(blow.at, 'chip', 5);

  yield during(isCritical ? 0.6 : 0.4, (share) => {
    swing(lerp(STRIKES_AT, 1, share), (1 - share) ** 2);
    if (target) flinch(target, Math.sign(dx) || 1, share, blow.damage > 0);
  });
  actor.acting = undefined;
}

/** Away from a blow, and back. One that does no damage is only leant away from. */
function flinch(actor: Actor, away: number, share: number, isHurt = true): void {
  actor.acting = isHurt && share < 1 ? { clip: 'hurt', time: share } : undefined;
  actor.tint = isHurt && share < 0.5 ? 0xff9a8a : undefined;
  actor.offset = { x: away * (isHurt ? 0.12 : 0.25) * Math.sin(Math.PI * Math.sqrt(share)), y: 0 };
}

function* heal(scene: Scene, patient: Actor, { by, amount, health }: Healed): Act {
  const healer = by && scene.troupe.get(by.id);
  scene.focus = patient;
  if (healer) {
    scene.lead = healer.id;
    face(healer, patient);
    yield during(0.45, (time) => Object.assign(healer, { acting: { clip: 'attack', time } }));
    healer.acting = undefined;
  }
  patient.health = health;
  scene.sound('heal');
  scene.effects.glimmer(patient);
  scene.effects.float(patient, `+${amount}`, INK.heal, 0.55);
  yield wait(0.45);
}

function* fall(scene: Scene, actor: Actor, by: Who): Act {
  actor.acting = { clip: 'die', time: 0 };
  // A friend's last words matter more than a foe's boast, and a friend's boast more than a foe's groan.
  const boasts = by.side === PLAYER && actor.token === undefined && scene.say(by, 'kill');
  const hasLastWords = !boasts && scene.say(actor, 'fall');
  if (!boasts && !hasLastWords) scene.say(by, 'kill');
  scene.lead = hasLastWords ? actor.id : by.id;
  if (hasLastWords) yield wait(1.1);
  scene.sound('fall');
  yield during(0.5, (time) =>
    Object.assign(actor, { acting: { clip: 'die', time }, alpha: Math.min(1, 2 - 2 * time) }),
  );
  scene.effects.scatter(actor, 'puff', 7);
  scene.troupe.leave(actor.id);
}

function slide(actor: Actor, from: Point, to: Point, share: number): void {
  actor.x = lerp(from.x, to.x, share);
  actor.y = lerp(from.y, to.y, share);
}

function hop(actor: Actor, share: number): void {
  actor.offset = { x: 0, y: -0.22 * Math.abs(Math.sin(2 * Math.PI * share)) };
}

function face(actor: Actor, { x, y }: Point): void {
  const isUpright = Math.abs(y - actor.y) > Math.abs(x - actor.x);
  actor.upright = isUpright ? (y < actor.y ? 'up' : 'down') : undefined;
  if (x !== actor.x) actor.facesLeft = x < actor.x;
}
