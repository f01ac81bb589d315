import type { Level } from 'gridwright/core';
import { foldName } from 'gridwright/formats';
import { type Messages, type Translate, useHost, useMessages } from 'gridwright/ui';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Words } from '../../pack/read-words.ts';
import { LANGUAGES, PHRASES, type Phrase } from '../../phrases.ts';

export const WordsContext = createContext<Messages<string>>(PHRASES);

/** Towers' messages under a pack's own. The pack's English says more of its game than Towers' German. */
export function messagesWith(words: Words): Messages<string> {
  const messages = LANGUAGES.map((code) => [
    code,
    { ...PHRASES[code], ...words.en, ...words[code] },
  ]);
  return Object.fromEntries(messages);
}

/** The pack's messages, with ways to name what a pack may or may not have words for. */
export function useWords() {
  const messages = useContext(WordsContext);
  const inLanguage = messages[useHost().language.value];
  const translate = useMessages(messages);
  const t: Translate<Phrase> = translate;
  const known = (key: string) => (Object.hasOwn(inLanguage, key) ? translate(key) : undefined);
  return {
    t,
    /** A tower's or a unit's name: translated if there are words for it, and else as the pack has it. */
    nameOf: (name: string) =>
      known(`name.${name}`) ??
      name.replace(/[-_]/g, ' ').replace(/^./u, (first) => first.toUpperCase()),
    /** A sentence on a tower, spell or unit, if there is one. */
    aboutOf: (name: string) => known(`about.${name}`),
    reasonOf: (refusal: string) => known(`refused.${refusal}`) ?? refusal,
    titleOf: ({ id, title }: Level) =>
      known(`title.${foldName(id)}`) ?? title ?? t('level', { id }),
    /** A variant such as `open-hard`, in words. */
    modeOf: (variant: string) =>
      variant
        .split('-')
        .map((word) => known(`mode.${word}`) ?? known(`difficulty.${word}`) ?? known(word) ?? word)
        .join(' · '),
  };
}
