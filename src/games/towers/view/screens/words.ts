import type { Level } from 'gridwright/core';
import { keyFor } from 'gridwright/formats';
import { usePhrases } from 'gridwright/ui';
import type { Phrase } from '../../phrases.ts';

/** The pack's messages, with ways to name what a pack may or may not have words for. */
export function useWords() {
  const { t, known } = usePhrases<Phrase>();
  return {
    t,
    /** A tower's or a unit's name: translated if there are words for it, and else as the pack has it. */
    nameOf: (name: string) =>
      known(`name.${name}`) ??
      name.replace(/[-_]/g, ' ').replace(/^./u, (first) => first.toUpperCase()),
    /** A sentence on a tower, spell or unit, if there is one. */
    aboutOf: (name: string) => known(`about.${name}`),
    reasonOf: (refusal: string) => known(`refused.${refusal}`) ?? refusal,
    titleOf: ({ id, title }: Level) => known(keyFor('title', id)) ?? title ?? t('level', { id }),
    tipFor: ({ id }: Level) => known(keyFor('tip', id)),
    /** A variant such as `open-hard`, in words. */
    modeOf: (variant: string) =>
      variant
        .split('-')
        .map((word) => known(`mode.${word}`) ?? known(`difficulty.${word}`) ?? known(word) ?? word)
        .join(' · '),
  };
}
