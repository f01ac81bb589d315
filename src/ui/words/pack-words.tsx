import { type ComponentChildren, createContext } from 'preact';
import { useContext, useMemo, useState } from 'preact/hooks';
import type { Phrasebook, Words } from '../../formats/index.ts';
import type { Phrases } from '../../formats/internal.ts';
import { spellOut } from '../../formats/internal.ts';
import { Loading } from '../controls/loading.tsx';
import { PhrasesContext, useHost } from '../page/host.ts';
import { useLifetime } from '../use-lifetime.ts';
import type { Language } from './language.ts';
import { type Translate, translatorOf } from './translate.ts';

/** A game's messages in one language. */
interface Edition {
  readonly language: Language;
  readonly messages: Phrases;
}

const EditionContext = createContext<Edition>({ language: 'en', messages: {} });

/** A screen that opens again must not wait for what it has had. */
const fetched = new WeakMap<Phrasebook, Edition>();

interface PackWordsProps {
  readonly words: Words;
  readonly book: Phrasebook;
  readonly children: ComponentChildren;
}

/** Fetches a game's messages for `usePhrases`. Inside it, a pack's words win over the usual ones. */
export function PackWords({ words, book, children }: PackWordsProps) {
  const edition = useEdition(book, useHost().language.value);
  const phrases = useMemo(
    () => (edition ? spellOut(words, book, edition.language, edition.messages) : {}),
    [words, book, edition],
  );
  if (!edition) return <Loading />;
  return (
    <EditionContext.Provider value={edition}>
      <PhrasesContext.Provider value={phrases}>{children}</PhrasesContext.Provider>
    </EditionContext.Provider>
  );
}

/** The last language stays until the next has come, and English stands in for one that cannot be had. */
function useEdition(book: Phrasebook, language: Language): Edition | undefined {
  const english = useMemo((): Edition => ({ language: 'en', messages: book.english }), [book]);
  const [edition, setEdition] = useState(language === 'en' ? english : fetched.get(book));
  useLifetime(
    async (signal) => {
      const fetchMessages = language !== 'en' && book.translations[language];
      if (!fetchMessages) return setEdition(english);
      const next = await fetchMessages().then(
        (messages) => ({ language, messages }),
        () => english,
      );
      fetched.set(book, next);
      if (!signal.aborted) setEdition(next);
    },
    [book, language],
  );
  return edition;
}

/**
 * The messages of the `PackWords` round a component. `known` looks for one by a key that only a pack
 * may have, such as that of a thing's name.
 */
export function usePhrases<Key extends string>(): {
  t: Translate<Key>;
  known(key: string): string | undefined;
} {
  const own = useContext(PhrasesContext);
  const { language, messages } = useContext(EditionContext);
  const t = translatorOf(messages, language, own);
  return {
    t,
    known: (key) => (Object.hasOwn(own, key) || Object.hasOwn(messages, key) ? t(key) : undefined),
  };
}
