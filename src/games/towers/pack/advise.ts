import { type PackContents, Problems } from 'gridwright/core';
import { findPicture, type Pack, quote, readCatalog } from 'gridwright/formats';
import { withOffspring } from '../rules/broods.ts';
import type { Level } from '../rules/level.ts';
import { TICKS_PER_SECOND } from '../rules/level.ts';
import { stagesDownFrom } from '../rules/stages.ts';
import { FIRST_COUNTDOWN } from '../rules/state.ts';
import { PAUSE_BETWEEN_WAVES } from '../rules/waves.ts';
import { SPELL } from './read-spells.ts';
import { TOWER } from './read-towers.ts';
import { UNIT } from './read-units.ts';

/** Warns of what a sound pack has in vain or lacks. It is too much to say at every run. */
export function advise(
  [pack, ...shipped]: readonly Pack[],
  contents: PackContents,
  problems: Problems,
): void {
  // The pack was read with this game's own reader, which has reported its faults.
  const levels = (contents as PackContents<Level>).levels.map(({ data }) => data);
  const units = readCatalog(pack.require('units.txt'), UNIT, new Problems());
  const towers = readCatalog(pack.require('towers.txt'), TOWER, new Problems());

  const appearing = new Set(levels.flatMap((level) => level.units.map(({ name }) => name)));
  // One that another is "like" has its use in that.
  const models = new Set(units.map(({ model }) => model));
  for (const { key, name, place } of units) {
    if (appearing.has(key) || models.has(key)) continue;
    problems.warn(place, `unit ${quote(name)} never appears; put it in a wave, or remove it`);
  }
  for (const { key, name, place } of towers) {
    const shortfalls = levels.flatMap((level) => shortfallOf(level, key));
    if (shortfalls.length === 0) problems.warn(place, `no level offers tower ${quote(name)}`);
    else if (shortfalls.every((gold) => gold > 0)) {
      const message = `tower ${quote(name)} is never affordable: all the gold of the richest level is ${Math.min(...shortfalls)} short`;
      problems.warn(place, message);
    }
  }
  const spellFile = pack.find('spells.txt');
  const spells = spellFile ? readCatalog(spellFile, SPELL, new Problems()) : [];
  for (const { key, name, place } of spells) {
    if (levels.some((level) => level.spells.some((spell) => spell.name === key))) continue;
    problems.warn(place, `no level offers spell ${quote(name)}`);
  }
  const drawn = units.filter(({ key }) => appearing.has(key) || !models.has(key));
  for (const { key, name, place } of [...drawn, ...towers]) {
    if ([pack, ...shipped].some((source) => findPicture(source, key))) continue;
    problems.warn(
      place,
      `${quote(name)} has no picture, so it gets a stand-in; add art/${key}.svg`,
    );
  }
}

/** What a tower and the stages before it cost beyond all that a level can pay. Nothing if it is not offered. */
function shortfallOf(level: Level, name: string): number[] {
  const tower = level.towers.find((kind) => kind.name === name);
  if (!tower) return [];
  const price = stagesDownFrom(tower, level.towers).reduce((sum, { cost }) => sum + cost, 0);
  return [price - mostGoldOf(level)];
}

function mostGoldOf({ gold, waves, units, endless, calling, rounds }: Level): number {
  const byName = new Map(units.map((unit) => [unit.name, unit]));
  const pays = (name: string) =>
    [...withOffspring([name], byName)].some((young) => byName.get(young)?.bounty);
  const bountyOf = (name: string): number => {
    const { bounty = 0, splits, summons } = byName.get(name) ?? {};
    if (summons && pays(summons.unit)) return Infinity;
    return bounty + (splits ? splits.count * bountyOf(splits.unit) : 0);
  };
  const bounties = waves.flat().reduce((sum, { unit, count }) => sum + count * bountyOf(unit), 0);
  const countdowns = FIRST_COUNTDOWN + PAUSE_BETWEEN_WAVES * (waves.length - 1);
  const bonuses = calling && !rounds ? countdowns / TICKS_PER_SECOND : 0;
  return endless && bounties + bonuses > 0 ? Infinity : gold + bounties + bonuses;
}
