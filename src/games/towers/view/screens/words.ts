import type { Level } from 'gridwright/core';
import { type Translate, useMessages } from 'gridwright/ui';
import { type Key, MESSAGES } from '../messages/index.ts';

/** Towers' messages, with ways to name what a pack may or may not have words for. */
export function useWords() {
  const t: Translate<Key> = useMessages(MESSAGES);
  const known = (key: string) => (Object.hasOwn(MESSAGES.en, key) ? t(key as Key) : undefined);
  return {
    t,
    /** A tower's or a unit's name: translated if it is a shipped one, and else as the pack has it. */
    nameOf: (name: string) =>
      known(`name.${name}`) ??
      name.replace(/[-_]/g, ' ').replace(/^./u, (first) => first.toUpperCase()),
    /** A sentence on a tower, spell or unit, if there is one. */
    aboutOf: (name: string) => known(`about.${name}`),
    reasonOf: (refusal: string) => known(`refused.${refusal}`) ?? refusal,
    titleOf: ({ id, title }: Level) => title ?? t('level', { id }),
    /** A variant such as `open-hard`, in words. */
    modeOf: (variant: string) =>
      variant
        .split('-')
        .map((word) => known(`mode.${word}`) ?? known(`difficulty.${word}`) ?? known(word) ?? word)
        .join(' · '),
  };
}
