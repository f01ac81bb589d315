import { IntlMessageFormat } from 'intl-messageformat';
import type { Language } from './language.ts';

/** One set of ICU messages by language. English stands in for a language that is left out, and the type checker finds a missing message. */
export type Messages<Key extends string> = { readonly en: Readonly<Record<Key, string>> } & {
  readonly [Other in Language]?: Readonly<Record<Key, string>>;
};

/** Gives a message in the player's language, with its values filled in. */
export type Translate<Key extends string> = (
  key: Key,
  values?: Readonly<Record<string, string | number>>,
) => string;

const compiled = new Map<string, IntlMessageFormat>();

/** `own` are a pack's words, which win. */
export function translator<Key extends string>(
  messages: Messages<Key>,
  language: Language,
  own: Readonly<Record<string, string>> = {},
): Translate<Key> {
  const theirs = messages[language];
  return theirs ? translatorOf(theirs, language, own) : translatorOf(messages.en, 'en', own);
}

export function translatorOf<Key extends string>(
  messages: Readonly<Record<Key, string>>,
  language: Language,
  own: Readonly<Record<string, string>>,
): Translate<Key> {
  return (key, values) => {
    const message = Object.hasOwn(own, key) ? own[key] : messages[key];
    const id = `${language} ${message}`;
    const format = compiled.get(id) ?? new IntlMessageFormat(message, language);
    compiled.set(id, format);
    return String(format.format(values));
  };
}
