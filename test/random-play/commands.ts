import { moveNames } from 'gridwright/board';
import { randomBelow, randomFraction } from 'gridwright/math';
import { SIDES, STANCES } from '../../src/games/tactics/rules/level.ts';
import { PICKS } from '../../src/games/towers/rules/kinds.ts';
import { pick } from '../fuzz/mutate.ts';

const isRare = (random, odds = 10) => randomBelow(random, odds) === 0;
const FAR = [-1, -(2 ** 31), 2 ** 31, 2 ** 32, 65_536, Number.MAX_SAFE_INTEGER];
/** A whole number below `count`, or now and then one that is far out. */
const indexBelow = (random, count) =>
  isRare(random, 30) ? pick(random, [...FAR, count]) : randomBelow(random, count);
const nameAmong = (random, kinds) => pick(random, [...kinds, { name: '__proto__' }]).name;
const perhaps = (random, keys) => (isRare(random, 3) ? keys : {});

function towers(random, { level: { data }, match: { state } }) {
  const { rows } = data.map;
  const anywhere = () => [indexBelow(random, rows[0].length), indexBelow(random, rows.length)];
  const near = ({ x, y }) => [x, y].map((part) => Math.floor(part) - 1 + randomBelow(random, 3));
  const tower = pick(random, state.towers);
  const at = tower && !isRare(random) ? [tower.x, tower.y] : anywhere();
  const { count, x, y } = state.enemies;
  const enemy = randomBelow(random, count);
  const byEnemy = () => (count > 0 ? near({ x: x[enemy], y: y[enemy] }) : anywhere());
  // Beside other towers and among enemies is where a way could be shut.
  const site = pick(random, [anywhere, byEnemy, tower ? () => near(tower) : anywhere])();
  const build = { type: 'build', at: site, tower: nameAmong(random, data.towers) };
  if (isRare(random, 60))
    return { type: pick(random, ['call-wave', 'sell']), ...perhaps(random, { at }) };
  return pick(random, [
    ...[build, build, build, build],
    { type: 'upgrade', at, ...perhaps(random, { to: nameAmong(random, data.towers) }) },
    { type: 'target', at, pick: pick(random, PICKS), keep: isRare(random, 2) },
    { type: 'rally', at, to: near({ x: at[0], y: at[1] }) },
    { type: 'cast', at: byEnemy(), spell: nameAmong(random, data.spells) },
  ]);
}

function tactics(random, { level: { data }, match: { state } }) {
  const anywhere = () => [indexBelow(random, data.map.width), indexBelow(random, data.map.height)];
  const own = state.units.filter(({ side }) => side === state.side);
  const tileOf = (units) => {
    const unit = pick(random, units);
    return unit && !isRare(random) ? [unit.x, unit.y] : anywhere();
  };
  const from = tileOf(isRare(random) ? state.units : own);
  const to = from.map((part) => Math.min(2 ** 32, part) - 3 + randomBelow(random, 7));
  const weapon = perhaps(random, { weapon: nameAmong(random, data.weapons) });
  if (isRare(random, 1500)) return { type: 'give-up' };
  if (isRare(random, 60)) {
    const [side, stance] = [pick(random, SIDES), pick(random, STANCES)];
    const unit = nameAmong(random, data.units);
    const level = 1 + randomBelow(random, 99);
    return { type: 'arrive', side, stance, unit, level, at: anywhere(), isLeader: false };
  }
  if (isRare(random, 20)) return { type: 'end-turn' };
  return pick(random, [
    { type: 'move', from, to },
    { type: 'move', from, to },
    { type: 'attack', from, target: tileOf(state.units), ...weapon },
    { type: 'attack', from, target: to, ...weapon },
    { type: 'heal', from, target: tileOf(own), ...weapon },
    { type: 'use', at: from, ...perhaps(random, { item: nameAmong(random, data.items) }) },
    { type: 'wait', at: from },
  ]);
}

function board(random, { game, match }) {
  const move = pick(random, moveNames(game.board.open(match.state)));
  const slip = () => move.replace(/\d+/, String(indexBelow(random, 33)));
  return { type: 'move', move: isRare(random, 4) ? slip() : move };
}

function arcade(random, { game }) {
  const [name, kind] = pick(random, Object.entries(game.controls));
  const axis = () => pick(random, [-1, 0, 1, 1e-300, 1.5, 2 * randomFraction(random) - 1]);
  const place = () =>
    isRare(random) ? pick(random, [-1e9, 1e9, 0]) : 800 * randomFraction(random);
  const value = {
    button: () => isRare(random, 2),
    axis,
    stick: () => ({ x: axis(), y: axis() }),
    pointer: () => (isRare(random, 2) ? null : { x: place(), y: place() }),
    // A story goes on by the numbers 100 and 101, and chooses by the small ones.
    choice: () => (isRare(random, 3) ? pick(random, [100, 101]) : indexBelow(random, 6)),
    drop: () => ({
      item: indexBelow(random, 53),
      target: indexBelow(random, pick(random, [4, 25])),
    }),
  }[kind]();
  return { [name]: value };
}

/** A command for a play as it stands: allowed, refused or malformed. */
export function randomCommand(random, play) {
  const { game } = play;
  const make = game.controls
    ? arcade
    : game.board
      ? board
      : { towers, encore: towers, tactics }[game.id];
  return make(random, play);
}
