import { type FilePlace, Problems } from 'gridwright/core';
import { type Pack, pictureNamesIn, readSounds, unknownWord } from 'gridwright/formats';
import type { Story } from 'gridwright/story';
import type { Direction } from './directions.ts';
import type { BattleEntry } from './read-battles.ts';

/** Warns of backgrounds, tunes and sounds that are named, and are in none of some packs. */
export function checkMentions(
  packs: readonly Pack[],
  battles: readonly BattleEntry[],
  story: Story<Direction> | undefined,
  problems: Problems,
): void {
  const stems = (ending: string) =>
    packs
      .flatMap((pack) => pack.namesEndingIn(ending))
      .map((name) => name.slice(0, -ending.length));
  // Faults in the sound's own files are reported where those are read.
  const effects = (pack: Pack) => [
    ...(new Problems().attempt(() => readSounds(pack))?.effects.keys() ?? []),
  ];
  const known = {
    background: () =>
      packs.flatMap(pictureNamesIn).flatMap((stem) => /^background-(.+)/.exec(stem)?.[1] ?? []),
    music: () => [...stems('.mml'), 'none'],
    sound: () => packs.flatMap(effects),
  };
  const names = new Map<string, Set<string>>();
  function check(what: keyof typeof known, name: string, place: FilePlace): void {
    const all = names.get(what) ?? new Set(known[what]());
    names.set(what, all);
    if (!all.has(name))
      problems.warn(place, unknownWord(name, what === 'music' ? 'a tune' : `a ${what}`, all));
  }

  for (const entry of battles) {
    const { music } = entry.values;
    if (music !== undefined && entry.writes('music')) check('music', music, entry.placeOf('music'));
  }
  for (const { direction, place } of story?.directions ?? []) {
    if ('name' in direction) check(direction.verb, direction.name, place);
  }
}
