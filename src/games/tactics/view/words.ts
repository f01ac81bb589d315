import type { Level as PackLevel } from 'gridwright/core';
import { keyFor } from 'gridwright/formats';
import { type Translate, usePhrases } from 'gridwright/ui';
import { useRef } from 'preact/hooks';
import type { Lore } from '../pack/lore.ts';
import { titleFrom } from '../pack/named.ts';
import type { Phrase } from '../phrases.ts';
import { type Level, SIDES, type Skill, type Weapon } from '../rules/level.ts';

export type Words = ReturnType<typeof wordsOf>;

/** Tactics' messages, and the names that the pack gives its things. */
export function useWords(lore: Lore): Words {
  const { t, known } = usePhrases<Phrase>();
  return wordsOf(t, known, lore);
}

/** For what outlives a render, and must follow a change of language. */
export function useLatestWords(lore: Lore): () => Words {
  const words = useWords(lore);
  const latest = useRef(words);
  latest.current = words;
  return () => latest.current;
}

function wordsOf(t: Translate<Phrase>, known: (key: string) => string | undefined, lore: Lore) {
  const aboutOf = (name: string) => known(keyFor('about', name));
  const titleOf = (list: keyof Lore, name: string) =>
    known(keyFor('name', name)) ?? lore[list].get(name)?.title ?? titleFrom(name);
  return {
    t,
    titleOf,
    aboutOf,
    tipFor: ({ id }: PackLevel) => known(keyFor('tip', id)),
    battleTitle: ({ id, title }: PackLevel) =>
      known(keyFor('title', id)) ?? title ?? t('battle', { id }),
    turnOf: (side: number) => t(`turn.${SIDES[side]}`),
    rangeOf: ({ minRange, maxRange }: Weapon) =>
      minRange === maxRange ? `${minRange}` : `${minRange}–${maxRange}`,

    /** A probability, which reads as none or all only if it is. */
    chanceOf(probability: number): string {
      const isCertain = probability < 1e-9 || probability > 1 - 1e-9;
      return t('chance', {
        share: isCertain ? Math.round(probability) : Math.min(0.999, Math.max(0.001, probability)),
      });
    },

    objectiveOf({ objective }: Level): string {
      if (objective.type === 'survive') return t('objective.survive', { rounds: objective.rounds });
      if (objective.type !== 'seize' || objective.by === undefined)
        return t(`objective.${objective.type}`);
      return t('objective.seizeBy', { name: titleOf('units', objective.by) });
    },

    protectionOf({ protect }: Level): string | undefined {
      const names = protect.map((name) => titleOf('units', name));
      return names.length > 0
        ? t('objective.protect', { names: names.join(', '), count: names.length })
        : undefined;
    },

    aboutSkill({ name, effect, chance, amount, below }: Skill): string {
      const terms = [
        chance < 100 && t('chance', { share: chance / 100 }),
        below < 100 && t('skill.below', { share: below / 100 }),
      ].filter(Boolean);
      return (
        aboutOf(name) ??
        t(`skill.${effect}`, { amount }) + (terms.length > 0 ? ` (${terms.join(', ')})` : '')
      );
    },
  };
}
