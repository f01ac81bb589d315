import type { Problems } from 'gridwright/core';
import { quote, unknownWord } from 'gridwright/formats';
import type { SpellKind, TowerKind } from '../rules/kinds.ts';
import type { Level } from '../rules/level.ts';
import { firstStages, lineOf } from '../rules/stages.ts';
import type { LevelEntry } from './read-waves.ts';

/** A pack's towers and spells by name. One with an error has only its name. */
export interface Arsenal {
  readonly towers: ReadonlyMap<string, TowerKind | undefined>;
  readonly spells: ReadonlyMap<string, SpellKind | undefined>;
  /** False if a file of them could not be read, so that no name can be called unknown. */
  readonly isComplete: boolean;
}

/** For each level: all that no later level unlocks, less what it is played without. */
export function offersOf(
  levels: readonly LevelEntry[],
  arsenal: Arsenal,
  problems: Problems,
): Pick<Level, 'towers' | 'spells'>[] {
  const towers = [...arsenal.towers.values()].filter((kind) => kind !== undefined);
  const spells = [...arsenal.spells.values()].filter((kind) => kind !== undefined);
  const later = new Set(towers.flatMap(({ upgrades }) => upgrades));
  const choices = [...arsenal.towers.keys(), ...arsenal.spells.keys()].filter(
    (name) => !later.has(name),
  );
  if (arsenal.isComplete) for (const level of levels) checkNames(level, choices, problems);
  const unlockedAt = unlockings(levels, problems);

  return levels.map(({ values: { without = [] } }, index) => {
    const isOffered = ({ name }: { name: string }) =>
      (unlockedAt.get(name) ?? 0) <= index && !without.includes(name);
    const offered = new Set(
      firstStages(towers)
        .filter(isOffered)
        .flatMap((first) => lineOf(first, towers)),
    );
    return { towers: towers.filter((kind) => offered.has(kind)), spells: spells.filter(isOffered) };
  });
}

function checkNames(level: LevelEntry, choices: readonly string[], problems: Problems): void {
  for (const property of ['unlocks', 'without'] as const) {
    for (const name of level.writes(property) ? (level.values[property] ?? []) : []) {
      if (choices.includes(name)) continue;
      problems.error(
        level.placeOf(property),
        unknownWord(name, 'a first stage or a spell', choices),
      );
    }
  }
}

/** The index of the level that unlocks each name. An `unlocks` taken over by `like` does not count. */
function unlockings(levels: readonly LevelEntry[], problems: Problems): Map<string, number> {
  const unlockedAt = new Map<string, number>();
  levels.forEach((level, index) => {
    for (const name of level.writes('unlocks') ? (level.values.unlocks ?? []) : []) {
      const earlier = unlockedAt.get(name);
      if (earlier === undefined) unlockedAt.set(name, index);
      else {
        const message = `level ${quote(levels[earlier].name)} unlocks ${quote(name)} already`;
        problems.warn(level.placeOf('unlocks'), message);
      }
    }
  });
  return unlockedAt;
}
