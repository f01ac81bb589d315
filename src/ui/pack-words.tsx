import type { ComponentChildren } from 'preact';
import { useContext, useMemo } from 'preact/hooks';
import type { Phrasebook, Words } from '../formats/index.ts';
import { spellOut } from '../formats/words/spell-out.ts';
import { PhrasesContext, useHost } from './host.ts';
import { translator } from './translate.ts';

interface PackWordsProps {
  readonly words: Words;
  readonly book: Phrasebook;
  readonly children: ComponentChildren;
}

/** Inside it, `useMessages` prefers a pack's words to the usual ones. */
export function PackWords({ words, book, children }: PackWordsProps) {
  const language = useHost().language.value;
  const phrases = useMemo(() => spellOut(words, book, language), [words, book, language]);
  return <PhrasesContext.Provider value={phrases}>{children}</PhrasesContext.Provider>;
}

/** Looks for a message by a key that only a pack may have, such as that of a thing's name. */
export function useOptionalMessages(messages: Phrasebook['messages']) {
  const own = useContext(PhrasesContext);
  const language = useHost().language.value;
  const translate = translator(messages, language, own);
  return (key: string): string | undefined =>
    Object.hasOwn(own, key) || Object.hasOwn(messages[language], key) ? translate(key) : undefined;
}
