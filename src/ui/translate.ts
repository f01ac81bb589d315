import { IntlMessageFormat } from 'intl-messageformat';
import type { Language } from './language.ts';

/** One set of ICU messages in every language. The type checker finds a missing one. */
export type Messages<Key extends string> = Readonly<
  Record<Language, Readonly<Record<Key, string>>>
>;

export type Translate<Key extends string> = (
  key: Key,
  values?: Readonly<Record<string, string | number>>,
) => string;

const compiled = new Map<string, IntlMessageFormat>();

export function translator<Key extends string>(
  messages: Messages<Key>,
  language: Language,
): Translate<Key> {
  return (key, values) => {
    const message = messages[language][key];
    const id = `${language} ${message}`;
    const format = compiled.get(id) ?? new IntlMessageFormat(message, language);
    compiled.set(id, format);
    return String(format.format(values));
  };
}
