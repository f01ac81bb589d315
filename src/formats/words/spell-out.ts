import {
  type Language,
  type Phrasebook,
  type Phrases,
  type Words,
  withShared,
} from './phrasebook.ts';
import { mentions, renamed } from './terms.ts';

/**
 * Every message that a pack changes in a language: its own, and those in which it renames a term.
 * The pack's English says more of its game than the usual German, so it fills the gaps.
 * `usual` are the game's messages in that language.
 */
export function spellOut(
  words: Words,
  book: Phrasebook,
  language: Language,
  usual: Phrases,
): Phrases {
  const own = { ...words.en, ...words[language] };
  const terms = Object.entries(book.terms).filter(([key]) => Object.hasOwn(own, key));
  const english = withShared(book.english, 'en');

  const following = Object.entries(withShared(usual, language)).flatMap(([key, message]) => {
    // One word may stand for two things, as "Leben" does, and the English tells which.
    const meant = terms.filter(([, term]) => mentions(english[key], term.en));
    const changes = meant.map(([name, term]) => [term[language] ?? term.en, own[name]] as const);
    return changes.length > 0 ? [[key, renamed(message, changes, language)]] : [];
  });
  const written = Object.entries(own).filter(([key]) => !Object.hasOwn(book.terms, key));
  return Object.fromEntries([...following, ...written]);
}
