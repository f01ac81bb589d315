import { canAffect, type TowerKind } from '../rules/kinds.ts';
import { TICKS_PER_SECOND } from '../rules/level.ts';
import type { Threat } from './threats.ts';

/** What a tower's place does for it. */
export interface Surroundings {
  /** What banners multiply its damage by. */
  readonly power: number;
  /** The damage a second of the towers that gain when it holds enemies up. */
  readonly fire: number;
  /** How many towers nearby slow, hold or poison as it does, since those do not add up. */
  readonly rivals: number;
}

/** No hold is worth more seconds than this: the foe is dead by then. */
const LONGEST_HOLD = 8;

/**
 * Roughly the health that a tower takes from a file that passes it, with `covered` tiles of the way
 * in range. It is `count` of the threat's enemies, `interval` seconds apart.
 */
export function damageTo(
  { unit, health, speed }: Threat,
  { count, interval }: Pick<Threat, 'count' | 'interval'>,
  kind: TowerKind,
  covered: number,
  { power, fire, rivals }: Surroundings,
): number {
  if (covered === 0 || !canAffect(kind, unit)) return 0;
  const reload = kind.reload / TICKS_PER_SECOND;
  const blow = Math.max(1, kind.damage * power - unit.armour);
  // A shield eats whole hits, and half of the last hit is wasted.
  const hit = health / Math.max(1, unit.shield + health / blow + 0.5);

  if (kind.shot === 'soldiers') {
    const life = kind.health / Math.max(1, unit.attack - kind.armour);
    const hold = Math.min(life, LONGEST_HOLD);
    const upright = life / (life + kind.respawn / TICKS_PER_SECOND);
    const seconds = hold + (count - 1) * Math.min(interval, hold) * upright;
    const held = unit.boss ? 0 : (0.5 * hold * fire) / (1 + rivals);
    return (kind.soldiers * hit * seconds) / reload + held;
  }

  const passing = covered / speed;
  const seconds = passing + (count - 1) * Math.min(interval, passing);
  const caught = Math.min(Math.max(1, count), caughtBy(kind, unit.size, speed * interval, covered));
  const hits = (caught * seconds) / reload;
  let damage = hits * hit;

  if (kind.poison > 0 && !unit.immune.includes('poison')) {
    const lingers = kind.lingers / TICKS_PER_SECOND;
    const poisoned = Math.min(hits * lingers, caught * seconds + count * lingers);
    const taken = Math.min(count * health, poisoned * kind.poison * power);
    damage += taken / (1 + 0.5 * rivals + unit.shield / 8);
  }
  if (kind.slow < 1 && !unit.immune.includes('slow')) {
    const cold = kind.cold / TICKS_PER_SECOND;
    const isArea = kind.shot === 'frost';
    const chilled = isArea
      ? passing / Math.max(0.2, kind.slow) + cold
      : (hits * Math.min(cold, reload)) / Math.max(1, count);
    damage += (chilled * (1 - kind.slow) * fire) / (1 + 2 * rivals);
  }
  return damage;
}

/** How many full hits one shot is worth, among enemies that are `spacing` tiles apart. */
function caughtBy(kind: TowerKind, size: number, spacing: number, covered: number): number {
  const apart = Math.max(0.25, spacing);
  if (kind.shot === 'frost') return Math.max(1, covered / apart);
  if (kind.shot !== 'bolt') return kind.splash > 0 ? 1 + (0.8 * (kind.splash + size)) / apart : 1;

  const reaches = Math.min(0.9, kind.leap / apart / 2);
  let caught = 1;
  for (let jump = 0, share = 1; jump < kind.jumps; jump++) {
    share *= kind.fade * reaches;
    caught += share;
  }
  return caught;
}
