import { length, type Point } from 'gridwright/math';
import type { Battle } from '../rules/battle.ts';
import type { Command } from '../rules/commands.ts';
import type { SpellKind } from '../rules/kinds.ts';
import { TICKS_PER_SECOND, type Tile } from '../rules/level.ts';
import { powerOfStrikes } from '../rules/spells.ts';
import { foresee, wayLeft } from '../rules/walk.ts';

/** At the field's 10 a tile: an enemy with less way left is about to get in. */
const NEAR = 80;
/** Far from the castle, a strike waits until it would do this many times its damage. */
const GOOD_STRIKE = 5;
/** A strike is aimed at one of this many enemies, the nearest to the castle. */
const MOST_AIMS = 24;

const AIMS: Record<SpellKind['effect'], (battle: Battle, spell: SpellKind) => Tile | undefined> = {
  strike: aimStrike,
  soldiers: aimSoldiers,
  heal: aimHeal,
};

/** The spells that are ready and worth casting now. The rules may still refuse the tile. */
export function wantedCasts(battle: Battle): Command[] {
  return battle.level.spells.flatMap((spell, index): Command[] => {
    const at = battle.state.recharges[index] === 0 && AIMS[spell.effect](battle, spell);
    return at ? [{ type: 'cast', at, spell: spell.name }] : [];
  });
}

function aimStrike(battle: Battle, spell: SpellKind): Tile | undefined {
  const { health, shield } = battle.state.enemies;
  const damage = Math.max(1, spell.damage * powerOfStrikes(battle));
  const marks = foremostFirst(battle).map((enemy) => ({
    at: foresee(battle, enemy, spell.delay),
    worth:
      (shield[enemy] > 0 ? 0 : Math.min(1, health[enemy] / damage)) *
      (wayLeft(battle, enemy) < NEAR ? GOOD_STRIKE : 1),
  }));

  let best: Tile | undefined;
  let most = 0;
  for (const aim of marks.slice(0, MOST_AIMS)) {
    const [x, y] = tileOf(aim.at);
    let worth = 0;
    for (const mark of marks) {
      if (length(mark.at.x - x - 0.5, mark.at.y - y - 0.5) <= spell.radius) worth += mark.worth;
    }
    if (worth > most) [best, most] = [[x, y], worth];
  }
  return most >= GOOD_STRIKE ? best : undefined;
}

/** Just ahead of the foremost that can be held, when towers reach it or it is nearly in. */
function aimSoldiers(battle: Battle, { delay }: SpellKind): Tile | undefined {
  const { level, state } = battle;
  const enemy = foremostFirst(battle).find((index) => {
    const { gait, boss, immune } = level.units[state.enemies.kind[index]];
    return gait !== 'flying' && !boss && !immune.includes('soldiers');
  });
  if (enemy === undefined) return undefined;
  const { x, y } = state.enemies;
  const isUnderFire = state.towers.some(
    (tower) => length(tower.x + 0.5 - x[enemy], tower.y + 0.5 - y[enemy]) < battle.rangeOf(tower),
  );
  return isUnderFire || wayLeft(battle, enemy) < NEAR
    ? tileOf(foresee(battle, enemy, delay + TICKS_PER_SECOND / 2))
    : undefined;
}

function aimHeal({ level, state, castle }: Battle, { lives }: SpellKind): Tile | undefined {
  const isHurt = level.lives - state.lives >= Math.min(lives, level.lives / 2);
  return lives > 0 && isHurt ? [castle[0].x, castle[0].y] : undefined;
}

function foremostFirst(battle: Battle): number[] {
  const left = Array.from({ length: battle.state.enemies.count }, (_, at) => wayLeft(battle, at));
  return [...left.keys()].sort((a, b) => left[a] - left[b]);
}

function tileOf({ x, y }: Point): Tile {
  return [Math.floor(x), Math.floor(y)];
}
